"""Picks the scene that draws a run best."""

from __future__ import annotations

from searchlab.checks.games.trees import ProxyCheck
from searchlab.checks.paths.graphs import GraphCheck
from searchlab.checks.paths.grids import GridCheck
from searchlab.checks.puzzles.sudoku_boards import BoardCheck
from searchlab.viewer.scenes.base import Scene
from searchlab.viewer.scenes.boards import SudokuScene
from searchlab.viewer.scenes.routes import GraphScene, GridScene
from searchlab.viewer.scenes.trees import TreeScene
from searchlab.viewer.timeline import Timeline


def scene_for(timeline: Timeline) -> Scene:
    check = timeline.check
    if isinstance(check, ProxyCheck):
        return TreeScene(timeline)
    if isinstance(check, BoardCheck):
        return SudokuScene(timeline)
    if isinstance(check, GraphCheck):
        return GraphScene(timeline)
    if isinstance(check, GridCheck):
        return GridScene(timeline)
    return Scene(timeline)
