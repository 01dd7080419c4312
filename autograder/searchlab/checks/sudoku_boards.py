"""The boards that the Sudoku checks hand to a student's functions, and read back.

They are made of the grader's own parts, so that a fault in one question costs nothing in the next.
"""

from __future__ import annotations

import inspect
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple, TypeGuard

from searchlab.checks.base import Case, Check
from searchlab.harness.runs import Run
from searchlab.problems.sudoku import UNITS_OF, Marks, board_of, in_rows, mark_of
from searchlab.text import listing, show


class Picture(NamedTuple):
    """A board to show, the square being filled, and the squares that are at fault."""

    marks: Marks
    caption: str
    chosen: int | None = None
    wrong: tuple[int, ...] = ()


@dataclass(frozen=True)
class BoardCheck(Check):
    """A check whose case holds a `puzzle`."""

    @abstractmethod
    def pictures(self, case: Case, run: Run) -> list[Picture]:
        """One for each step of the run, and one for its end."""


class GradersEntry:
    """Shows one pencil mark through the methods of a `SudokuEntry`."""

    __slots__ = ("_pencil",)

    def __init__(self, pencil: int | str) -> None:
        self._pencil = pencil

    def __repr__(self) -> str:
        return f"<{tell_mark(self._pencil)}>"

    def values(self) -> list[int]:
        return [*map(int, str(self._pencil))]

    def is_fixed(self) -> bool:
        return type(self._pencil) is int

    def fix(self, digit: int) -> None:
        self._pencil = _fixed(self._pencil, digit)

    def eliminate(self, digit: int) -> None:
        self._pencil = _without(self._pencil, digit)

    def copy(self) -> GradersEntry:
        return GradersEntry(self._pencil)

    def __deepcopy__(self, memo: object) -> GradersEntry:
        return self.copy()

    def __copy__(self) -> GradersEntry:
        """Whether a shallow copy shares its values depends on the student's own class."""
        raise TypeError("copy an entry with entry.copy(), not with copy.copy(entry)")


def _fixed(mark: int | str, digit: int) -> int:
    if type(digit) is not int or digit not in map(int, str(mark)):
        raise ValueError(f"an entry that is {tell_mark(mark)} cannot be fixed at {show(digit)}")
    return digit


def _without(mark: int | str, digit: int) -> int | str:
    return mark.replace(repr(digit), "") if isinstance(mark, str) else mark


@cache
def _seen_from(square: int) -> list[int]:
    return [other for other in range(81) if shared_unit(square, other)]


def shared_unit(one: int, other: int) -> str | None:
    return next((unit for unit in UNITS_OF[one] if unit in UNITS_OF[other]), None)


def with_digit(marks: Marks, square: int, digit: int) -> Marks:
    after = marks.copy()
    for other in _seen_from(square):
        after[other] = _without(marks[other], digit)
    after[square] = _fixed(marks[square], digit)
    return after


def _place(board: Any, row: int, column: int, digit: int) -> Any:
    marks = read_board(board)
    if isinstance(marks, str) or row not in range(9) or column not in range(9):
        raise ValueError("place needs a board, then a row and a column from 0 to 8, then a digit")
    return in_rows([*map(GradersEntry, with_digit(marks, 9 * row + column, digit))])


def read_board(board: Any) -> Marks | str:
    """A board's marks, or a description of whatever came in its place."""
    rows = board if isinstance(board, (list, tuple)) else []
    if len(rows) == 9 and all(isinstance(row, (list, tuple)) and len(row) == 9 for row in rows):
        entries = [entry for row in rows for entry in row]
        if all(hasattr(kind, "is_fixed") for kind in set(map(type, entries))):
            return [e._pencil if type(e) is GradersEntry else mark_of(e) for e in entries]
    return show(board)


def on_board(function: Any, marks: Marks, attempt: Callable[[Any, Any], Any]) -> Any:
    """Calls `attempt(board, place)` with the grader's parts.

    Code that needs more of an entry than the handout lists gets the student's own parts.
    """
    try:
        return attempt(in_rows([*map(GradersEntry, marks)]), _place)
    except (AttributeError, TypeError):
        parts = own_parts(function, marks)
        if parts is None:
            raise
    return attempt(*parts)


def own_parts(function: Any, marks: Marks) -> tuple[Any, Any] | None:
    """A board of the student's own entries, if they work that far, and their own `place`."""
    names = getattr(inspect.unwrap(function), "__globals__", {})
    try:
        return board_of(marks, names["SudokuEntry"]), names.get("place")
    except Exception:
        return None


def is_marks(value: Any) -> TypeGuard[Marks]:
    if type(value) is not list or len(value) != 81 or not set(map(type, value)) <= {int, str}:
        return False
    return len(repr(value)) < 2000


def differences(one: Marks, other: Marks) -> tuple[int, ...]:
    return tuple(square for square in range(81) if one[square] != other[square])


def tell_square(square: int) -> str:
    return f"row {square // 9}, column {square % 9}"


def tell_mark(mark: int | str) -> str:
    if isinstance(mark, int):
        return f"fixed at {mark}"
    return f"open, with {listing(list(mark)) or 'no values'}"
