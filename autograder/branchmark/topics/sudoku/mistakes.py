"""The known Sudoku mistakes, as they come out in other styles than their samples'."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import product
from typing import Any, TypeAlias

# The rows of a row's box. Columns go wrong in the same way.
Span: TypeAlias = Callable[[int], range]
Models: TypeAlias = Iterator[tuple[str, Callable[..., Any]]]

_WRONG_SPANS: tuple[Span, ...] = (
    lambda row: range(row // 3, row // 3 + 3),
    lambda row: range(row % 3, row % 3 + 3),
    lambda row: range(row % 3 * 3, row % 3 * 3 + 3),
    lambda row: range(row, min(row + 3, 9)),
    lambda row: range(3),
)


def _box_span(row: int) -> range:
    return range(row - row % 3, row - row % 3 + 3)


@cache
def _struck(span: Span, swapped: bool, row: int, column: int) -> list[tuple[int, int]]:
    box = product(span(column), span(row)) if swapped else product(span(row), span(column))
    return [*product([row], range(9)), *product(range(9), [column]), *box]


def _place(span: Span, swapped: bool, copy_of: Any, board: Any, *move: int) -> Any:
    row, column, digit = move
    child = copy_of(board)
    child[row][column].fix(digit)
    for r, c in _struck(span, swapped, row, column):
        child[r][c].eliminate(digit)
    return child


def _deep(board: Any) -> Any:
    return [[entry.copy() for entry in row] for row in board]


class _SharedValues:
    """A shallow copy of an entry: `fix` gives it new values, and `eliminate` edits the old."""

    def __init__(self, entry: Any) -> None:
        self._entry = entry

    def __getattr__(self, name: str) -> Any:
        return getattr(self._entry, name)

    def is_fixed(self) -> bool:
        return bool(self._entry.is_fixed())

    def fix(self, digit: int) -> None:
        self._entry = self._entry.copy()
        self._entry.fix(digit)


def _shares_values(board: Any) -> Any:
    return [[*map(_SharedValues, row)] for row in board]


def placings() -> Models:
    for span in _WRONG_SPANS:
        yield "wrong_box_origin", partial(_place, span, False, _deep)
    yield "wrong_box_origin", partial(_place, _box_span, True, _deep)
    yield "shallow_copy", partial(_place, _box_span, False, _shares_values)
    # Copying the outer list alone looks just like making no copy: the rows are shared.
    yield "changes_the_parent", partial(_place, _box_span, False, copy.copy)


def _solve(span: Span, swapped: bool, checks_clues: bool, undoes: bool, puzzle: str) -> str | None:
    grid = [int(clue) for clue in puzzle.replace(".", "0")]

    def taken(square: int) -> set[int]:
        others = {9 * r + c for r, c in _struck(span, swapped, *divmod(square, 9))} - {square}
        return {grid[other] for other in others}

    def search() -> bool:
        if 0 not in grid:
            return True
        square = grid.index(0)
        for digit in sorted({*range(1, 10)} - taken(square)):
            grid[square] = digit
            if search():
                return True
        if undoes:
            grid[square] = 0
        return False

    if checks_clues and any(grid[square] in taken(square) for square in range(81) if grid[square]):
        return None
    return "".join(map(str, grid)) if search() else None


def solvers() -> Models:
    boxes = [*product(_WRONG_SPANS, [False]), (_box_span, True)]
    for (span, swapped), checks_clues in product(boxes, (True, False)):
        yield "wrong_box_origin", partial(_solve, span, swapped, checks_clues, True)
    yield "guess_not_undone", partial(_solve, _box_span, False, True, False)
