"""Oral questions on choosing the next square."""

from __future__ import annotations

import random

from branchmark.oral import Graded, Subject, spelt
from branchmark.topics.sudoku.worksheet.backtracking import random_solution
from branchmark.topics.sudoku.worksheet.grids import draw_grid, pencil_marks
from branchmark.worksheets import Figure
from searchlab.harness.runs import Run
from searchlab.topics.sudoku.boards import is_marks
from searchlab.topics.sudoku.cases import PuzzleCase

_SIDE = 9
_OPEN = 24


class NextStates(Subject):
    result_prompt = "Which square do the boards that your code returns fill, and with what?"

    def rank(self, graded: Graded) -> int:
        is_constrained = bool(getattr(graded.judge, "constrained", False))
        return (2 + is_constrained) * (graded.judge.id == "NextStatesJudge")

    def make(self, graded: Graded, rng: random.Random) -> PuzzleCase:
        """The first open square is not among the most constrained, and a few of those tie."""
        while True:
            squares = random_solution(rng, _SIDE)
            top = rng.sample(range(_SIDE * 4), _OPEN)
            puzzle = "".join("." if n in top else digit for n, digit in enumerate(squares))
            counts = [len(values) for values in pencil_marks(puzzle).values()]
            if counts[0] > min(counts) and 2 <= counts.count(min(counts)) <= 4:
                return {"puzzle": puzzle}

    def setting(self, graded: Graded, case: PuzzleCase) -> str:
        return "It is given this board. The small digits are the values of each open entry."

    def figure(self, case: PuzzleCase, run: Run | None = None) -> Figure:
        return draw_grid(case["puzzle"], 36, rows="012345678", columns="012345678")

    def result(self, case: PuzzleCase, run: Run) -> str:
        if not isinstance(run.value, list) or not all(map(is_marks, run.value)):
            return f"It returns no list of boards, but {spelt(run.value)}."
        filled = [
            f"{board[square]} at row {square // _SIDE}, column {square % _SIDE}"
            for board in run.value
            for square in pencil_marks(case["puzzle"])
            if isinstance(board[square], int)
        ]
        return "; ".join(filled[:_SIDE]) + "; …" * (len(filled) > _SIDE) or "None"


SUBJECTS = [NextStates()]
