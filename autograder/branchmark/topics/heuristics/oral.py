"""Oral questions on a heuristic for the sliding puzzle."""

from __future__ import annotations

import random

from branchmark.judging.examples import example
from branchmark.oral import Graded
from branchmark.oral.subject import Examples
from branchmark.worksheets import Figure
from searchlab.checking.examples import ExampleCase
from searchlab.harness.runs import Run

_SIDE, _CELL = 3, 34
_GOAL = (1, 2, 3, 4, 5, 6, 7, 8, 0)
_SLIDES = 6


class Tiles(Examples):
    def rank(self, graded: Graded) -> int:
        is_distance = graded.judge.function == "manhattan_distance"
        return (2 + is_distance) * (graded.judge.id == "TilesJudge")

    def make(self, graded: Graded, rng: random.Random) -> ExampleCase:
        """The blank wanders from the goal, and never straight back."""
        tiles, trail = list(_GOAL), [_GOAL.index(0)]
        for _ in range(_SLIDES):
            row, column = divmod(trail[-1], _SIDE)
            near = [n for n in _GOAL if abs(n // _SIDE - row) + abs(n % _SIDE - column) == 1]
            trail.append(rng.choice([place for place in near if place not in trail[-2:]]))
            tiles[trail[-2]], tiles[trail[-1]] = tiles[trail[-1]], 0
        return example(tuple(tiles), _GOAL)

    def figure(self, case: ExampleCase, run: Run | None = None) -> Figure:
        board = (_SIDE + 1) * _CELL
        figure = Figure(2 * board, board - 6, "The state and the goal")
        for place, (name, tiles) in enumerate(zip(("state", "goal"), case["arguments"])):
            figure.text(complex((place + 0.5) * board, board - 18), name)
            for square, tile in enumerate(tiles):
                row, column = divmod(square, _SIDE)
                centre = complex(place * board + (column + 1) * _CELL, (row + 0.55) * _CELL)
                figure.box(centre, _CELL, _CELL, "" if tile else "shaded")
                figure.text(centre, str(tile or ""), "large")
        return figure


SUBJECTS = [Tiles()]
