"""The boards that the Sudoku checks hand to a student's functions, and read back.

They are made of stand-ins, so that a fault in one question costs nothing in the next. A stand-in
knows no rules: it looks each outcome up in the staff's tables.
"""

from __future__ import annotations

import inspect
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple, TypeGuard

from searchlab.checking.base import Check
from searchlab.harness.runs import Run
from searchlab.problems.sudoku import UNITS_OF, Marks, board_of, in_rows, mark_of
from searchlab.text import show
from searchlab.topics.sudoku.cases import PuzzleCase
from searchlab.topics.sudoku.catalogue import CATALOGUE
from searchlab.topics.sudoku.tables import Tables, outcome, tell_mark


class Picture(NamedTuple):
    """A board to show, the square being filled, and the squares that are at fault."""

    marks: Marks
    caption: str
    chosen: int | None = None
    wrong: tuple[int, ...] = ()


class BoardCheck(Check):
    """A check whose case holds a `puzzle`."""

    scene = f"{__package__}.scene:SudokuScene"
    catalogue = CATALOGUE

    @abstractmethod
    def pictures(self, case: PuzzleCase, run: Run) -> list[Picture]:
        """One for each step of the run, and one for its end."""


@dataclass(frozen=True)
class MoveCheck(BoardCheck):
    """A check that must know what a move does to a board."""

    packed_tables: tuple[str, str] = field(repr=False)

    @property
    def tables(self) -> Tables:
        return Tables(*self.packed_tables)


class GradersEntry:
    """Shows one pencil mark, and looks up in `table` what each call makes of it."""

    __slots__ = ("_pencil", "_table")

    def __init__(self, pencil: int | str, table: str) -> None:
        self._pencil, self._table = pencil, table

    def __repr__(self) -> str:
        return f"<{tell_mark(self._pencil)}>"

    def values(self) -> list[int]:
        return [*map(int, str(self._pencil))]

    def is_fixed(self) -> bool:
        return type(self._pencil) is int

    def fix(self, digit: int) -> None:
        self._pencil = outcome(self._table, self._pencil, "fix", digit)

    def eliminate(self, digit: int) -> None:
        self._pencil = outcome(self._table, self._pencil, "eliminate", digit)

    def copy(self) -> GradersEntry:
        return GradersEntry(self._pencil, self._table)

    def __deepcopy__(self, memo: object) -> GradersEntry:
        return self.copy()

    def __copy__(self) -> GradersEntry:
        """Whether a shallow copy shares its values depends on the student's own class."""
        raise TypeError("copy an entry with entry.copy(), not with copy.copy(entry)")


def shared_unit(one: int, other: int) -> str | None:
    return next((unit for unit in UNITS_OF[one] if unit in UNITS_OF[other]), None)


def _stand_ins(marks: Marks, table: str) -> Any:
    return in_rows([GradersEntry(mark, table) for mark in marks])


def _replay(tables: Tables, board: Any, row: int, column: int, digit: int) -> Any:
    marks = read_board(board)
    if isinstance(marks, str) or row not in range(9) or column not in range(9):
        raise ValueError("place needs a board, then a row and a column from 0 to 8, then a digit")
    return _stand_ins(tables.replay(marks, 9 * row + column, digit), tables.entries)


def read_board(board: Any) -> Marks | str:
    """A board's marks, or a description of whatever came in its place."""
    rows = board if isinstance(board, (list, tuple)) else []
    if len(rows) == 9 and all(isinstance(row, (list, tuple)) and len(row) == 9 for row in rows):
        entries = [entry for row in rows for entry in row]
        if all(hasattr(kind, "is_fixed") for kind in set(map(type, entries))):
            return [e._pencil if type(e) is GradersEntry else mark_of(e) for e in entries]
    return show(board)


def on_board(
    function: Any, marks: Marks, tables: Tables, attempt: Callable[[Any, Any], Any]
) -> Any:
    """Calls `attempt(board, place)` with the grader's parts.

    Code that needs more of an entry than the handout lists gets the student's own parts.
    """
    try:
        return attempt(_stand_ins(marks, tables.entries), partial(_replay, tables))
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
