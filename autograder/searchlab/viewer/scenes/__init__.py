"""Picks the scene that draws a run best."""

from __future__ import annotations

from searchlab.checks.sudoku_boards import BoardCheck
from searchlab.checks.trees import ProxyCheck
from searchlab.viewer.scenes.base import Scene
from searchlab.viewer.scenes.boards import SudokuScene
from searchlab.viewer.scenes.routes import GraphScene, GridScene
from searchlab.viewer.scenes.trees import TreeScene
from searchlab.viewer.timeline import Timeline


def scene_for(timeline: Timeline) -> Scene:
    check, fields = timeline.check, timeline.case.keys()
    if isinstance(check, ProxyCheck):
        return TreeScene(timeline)
    if isinstance(check, BoardCheck):
        return SudokuScene(timeline)
    if fields >= {"edges", "start", "goals"}:
        return GraphScene(timeline)
    if fields >= {"rows", "start", "goal"}:
        return GridScene(timeline)
    return Scene(timeline)
