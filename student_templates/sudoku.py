"""Sudoku as search. README.md has the questions."""

from collections.abc import Callable, Iterable

# Nine rows of nine entries: board[row][column], both counted from 0.
Board = list[list["SudokuEntry"]]
Place = Callable[[Board, int, int, int], Board]


class SudokuEntry:
    """One square of the board: fixed at a digit, or open and holding its remaining values."""

    def __init__(self, values: Iterable[int] = range(1, 10)) -> None:
        """An open entry with these values."""
        raise NotImplementedError

    def values(self) -> list[int]:
        """The digits that it may still take. A fixed entry has only its own."""
        raise NotImplementedError

    def is_fixed(self) -> bool:
        """Whether `fix` has given it a digit. An open entry with one value left is still open."""
        raise NotImplementedError

    def fix(self, digit: int) -> None:
        """Fix it at `digit`. Raise ValueError, and change nothing, if that is not a value."""
        raise NotImplementedError

    def eliminate(self, digit: int) -> None:
        """Strike `digit` from an open entry, if it is there. A fixed entry does not change."""
        raise NotImplementedError

    def copy(self) -> "SudokuEntry":
        """An entry like this one. A change to either leaves the other as it was."""
        raise NotImplementedError


def place(board: Board, row: int, column: int, digit: int) -> Board:
    """Return a new board with `digit` fixed here, and struck from the row, column and box.

    `board` does not change. Raise ValueError if `digit` is not one of the entry's values.
    """
    raise NotImplementedError


def first_open_states(board: Board, place: Place) -> list[Board]:
    """Return a board for each value of the first open entry, reading by rows."""
    raise NotImplementedError


def most_constrained_states(board: Board, place: Place) -> list[Board]:
    """Return a board for each value of an open entry that has the fewest values."""
    raise NotImplementedError


def solve(puzzle: str) -> str | None:
    """Return a solution as 81 digits, by rows, or None if there is none.

    `puzzle` is 81 characters, by rows, with "." or "0" for a blank.
    """
    raise NotImplementedError
