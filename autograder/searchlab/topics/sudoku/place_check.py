"""Checks `place`: the board that it returns, and the board that it was given."""

from __future__ import annotations

import zlib
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from searchlab.checking.base import ANSWER, SOUNDNESS, Finding, Findings, Technique
from searchlab.checking.naming import Evidence
from searchlab.harness.drivers import Ask
from searchlab.harness.runs import Call, Run, Runner
from searchlab.problems.sudoku import Marks, draw_grid, pencil_marks
from searchlab.topics.sudoku.boards import (
    MoveCheck,
    Picture,
    differences,
    is_marks,
    on_board,
    own_parts,
    read_board,
    shared_unit,
    tell_square,
)
from searchlab.topics.sudoku.cases import PuzzleCase
from searchlab.topics.sudoku.tables import Tables, tell_mark

_REFUSED = "a ValueError"
_MOST_CREDIT = 0.8


def read_move(case: PuzzleCase) -> tuple[Marks, int, int, bool]:
    """The board, the square, the digit, and whether the digit is one of the entry's values."""
    marks, (row, column, digit) = pencil_marks(case["puzzle"]), case["move"]
    return marks, 9 * row + column, digit, str(digit) in str(marks[9 * row + column])


def _checksum(boards: list[Any]) -> int:
    return zlib.crc32(ascii(boards).encode())


def drive(place: Any, payload: Any, ask: Ask) -> Any:
    case, tables, right = payload
    marks, _, _, legal = read_move(case)

    def attempt(board: Any, _: Any) -> list[Any]:
        try:
            child = place(board, *case["move"])
        except ValueError:
            if legal:
                raise
            return [_REFUSED, read_board(board), False]
        shares_rows = isinstance(child, list) and any(a is b for a, b in zip(child, board))
        return [read_board(child), read_board(board), shares_rows]

    found = on_board(place, marks, Tables(*tables), attempt)
    # It may rely on its own entries in a way that raises nothing, such as by editing `values()`.
    if _checksum(found[:2]) != right and (parts := own_parts(place, marks)):
        with suppress(Exception):
            if _checksum((own := attempt(*parts))[:2]) == right:
                return own
    return found


def boards_of(run: Run) -> list[Any]:
    """What was returned, and the parent afterwards."""
    return run.value[:2] if type(run.value) is list and len(run.value) == 3 else [None, None]


class PlaceCheck(MoveCheck):

    def run(self, student: Runner, case: PuzzleCase) -> Run:
        marks, square, digit, legal = read_move(case)
        right = [self.tables.replay(marks, square, digit) if legal else _REFUSED, marks]
        # The table of moves is the answer to this question, so it stays out of the worker.
        payload = [case, [self.tables.entries, ""], _checksum(right)]
        return student.run(Call(self.function, payload, f"{__name__}:drive"))

    def compare(self, case: PuzzleCase, run: Run, key: object) -> Findings:
        marks, square, digit, legal = read_move(case)
        child, parent = boards_of(run)
        got = "a board" if is_marks(child) else str(child)[:400]
        if not legal and child != _REFUSED:
            problem = f"`{self.function}` accepted a digit that is not among the entry's values."
            return {ANSWER: Finding(problem, _REFUSED, got)}
        if legal and not is_marks(child):
            problem = f"`{self.function}` did not return a board."
            return {ANSWER: Finding(problem, "a list of 9 rows, each a list of 9 entries", got)}
        expected = self.tables.replay(marks, square, digit) if legal else child
        if child != expected:
            wrong = differences(expected, child)[0]
            unit = shared_unit(square, wrong)
            relation = f"is also in {unit}" if unit else "is in another row, column and box"
            where = "the entry itself" if wrong == square else f"which {relation}"
            problem = f"`{self.function}` got {tell_square(wrong)} wrong, {where}."
            return {ANSWER: Finding(problem, tell_mark(expected[wrong]), tell_mark(child[wrong]))}
        if parent == marks:
            return {}
        problem = f"`{self.function}` changed the board that it was given"
        if not is_marks(parent):
            return {SOUNDNESS: Finding(f"{problem}.")}
        wrong = differences(marks, parent)[0]
        problem += f", at {tell_square(wrong)}. A search needs that board for its next guess."
        return {SOUNDNESS: Finding(problem, tell_mark(marks[wrong]), tell_mark(parent[wrong]))}

    def _changes(self, case: PuzzleCase, run: Run) -> tuple[set[Any], set[Any]] | None:
        """The squares that a legal move should change, and those that it did, with their marks."""
        marks, square, digit, legal = read_move(case)
        child = boards_of(run)[0]
        if not (legal and is_marks(child)):
            return None
        right = self.tables.replay(marks, square, digit)
        return {*enumerate(right)} - {*enumerate(marks)}, {*enumerate(child)} - {*enumerate(marks)}

    def credit(self, case: PuzzleCase, run: Run, key: object, aspect: str) -> float:
        """By how much of the move was made. A changed parent spoils a part of that."""
        if not (changes := self._changes(case, run)):
            return 0.0
        due, made = changes
        return _MOST_CREDIT * len(due & made) / max(1, len(due | made))

    def technique(
        self, case: PuzzleCase, run: Run, key: object, found: Findings
    ) -> Technique | None:
        """The technique is to strike the digit from other entries."""
        due, made = self._changes(case, run) or (set(), set())
        if len(due) < 2:
            return None
        if len(made) < 2:
            return Technique.ABSENT if made else Technique.GUESSED
        return Technique.SHOWN if len(due & made) > 1 else None

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        from searchlab.topics.sudoku.naming.placing import name_placing

        return name_placing(evidence, self.tables)

    def draw(self, case: PuzzleCase, run: Run, key: object) -> str:
        marks, square, digit, _ = read_move(case)
        shown = self.pictures(case, run)[0]
        cells = [str(mark) if isinstance(mark, int) else "." for mark in marks]
        for changed in differences(marks, shown.marks):
            cells[changed] = "x"
        for wrong in shown.wrong:
            cells[wrong] = "?" if marks[wrong] == shown.marks[wrong] else "!"
        cells[square] = f"[{digit}]"
        meanings = {"x": "struck", "?": "should have been struck", "!": "should not have changed"}
        legend = ", ".join(f"{sign} {text}" for sign, text in meanings.items() if sign in cells)
        puzzle = repr(case["puzzle"]) if case["puzzle"].strip(".") else "'.' * 81"
        call = f"{self.function}(board, {', '.join(map(str, case['move']))})"
        caption = f"{shown.caption} ({legend})" if legend else shown.caption
        return (
            f"board = make_board({puzzle}, SudokuEntry)\n{call}\n\n{caption}:\n{draw_grid(cells)}"
        )

    def pictures(self, case: PuzzleCase, run: Run) -> list[Picture]:
        marks, square, digit, legal = read_move(case)
        child, parent = boards_of(run)
        expected = self.tables.replay(marks, square, digit) if legal else child
        if child == expected and is_marks(parent) and parent != marks:
            caption = "The board you were given, afterwards"
            return [Picture(parent, caption, square, differences(marks, parent))]
        if legal and is_marks(child):
            return [Picture(child, "The board you returned", square, differences(expected, child))]
        return [Picture(marks, "The board you were given", square)]

    def behaviour(self, case: PuzzleCase, run: Run) -> Any:
        """Rows may be shared with the parent. That tells something only if the parent changed."""
        child, parent = boards_of(run)
        return [child] if parent == read_move(case)[0] else run.value
