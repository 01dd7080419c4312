"""One solved grid, and the puzzles that are made by changing it."""

from __future__ import annotations

from searchlab.problems.sudoku import DIGITS

EMPTY = "." * 81
FULL = "728936514943158672561472938834765291217849365659213847186324759372591486495687123"
# Each repeats digits in one kind of unit only: rows, columns, then boxes.
ONE_RULE_BROKEN = (
    FULL[9] + FULL[1:9] + FULL[0] + FULL[10:],
    FULL[1] + FULL[0] + FULL[2:],
    FULL[27:36] + FULL[9:27] + FULL[:9] + FULL[36:],
)
# Each row, column and box adds up to 45, and some repeat a digit.
SUMS_TO_45 = "81" + FULL[2:9] + "85" + FULL[11:]


def with_clue(puzzle: str, square: int, clue: str) -> str:
    return puzzle[:square] + clue + puzzle[square + 1 :]


def erased(*squares: int, grid: str = FULL) -> str:
    return "".join("." if square in squares else digit for square, digit in enumerate(grid))


def renamed(puzzle: str, shift: int) -> str:
    """The puzzle with each digit moved on by `shift`, round from 9 to 1."""
    return puzzle.translate(str.maketrans(DIGITS, DIGITS[shift:] + DIGITS[:shift]))
