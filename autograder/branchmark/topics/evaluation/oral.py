"""Oral questions on an evaluation function for tic-tac-toe."""

from __future__ import annotations

import random

from branchmark.oral import Graded, Subject, spelt
from branchmark.worksheets import Figure
from searchlab.harness.runs import Run
from searchlab.topics.evaluation.cases import BatchCase

_CELL = 40


class Noughts(Subject):
    def rank(self, graded: Graded) -> int:
        is_on_board = any(case.get("game") == "TicTacToe" for case in graded.cases)
        return 2 * (graded.judge.id == "ValueJudge" and is_on_board)

    def make(self, graded: Graded, rng: random.Random) -> BatchCase:
        squares = "".join(rng.sample("XXO......", 9))
        position = "/".join(squares[start : start + 3] for start in (0, 3, 6))
        return {"game": "TicTacToe", "positions": [position]}

    def setting(self, graded: Graded, case: BatchCase) -> str:
        return "It is given this board. X is MAX, and it is O's turn."

    def figure(self, case: BatchCase, run: Run | None = None) -> Figure:
        figure = Figure(3 * _CELL + 8, 3 * _CELL + 8, "A tic-tac-toe board")
        for row, marks in enumerate(case["positions"][0].split("/")):
            for column, mark in enumerate(marks):
                centre = complex(column + 0.6, row + 0.6) * _CELL
                figure.box(centre, _CELL, _CELL)
                figure.text(centre, mark.strip("."), "large")
        return figure

    def result(self, case: BatchCase, run: Run) -> str:
        return spelt(run.value[0] if isinstance(run.value, list) and run.value else run.value)


SUBJECTS = [Noughts()]
