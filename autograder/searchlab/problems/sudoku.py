"""Reading and drawing Sudoku boards. The 81 squares are numbered by rows, from 0."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Any, TypeAlias

# A board as plain data. A fixed entry is its digit, and an open one is text, such as "1679".
Marks: TypeAlias = list[int | str]

DIGITS = "123456789"
BLANKS = ".0"
_BOXES = "000111222" * 3 + "333444555" * 3 + "666777888" * 3
# The three units that each square lies in.
UNITS_OF = [(f"row {s // 9}", f"column {s % 9}", f"box {_BOXES[s]}") for s in range(81)]


def pencil_marks(puzzle: str) -> Marks:
    """Each blank gets the digits that no clue rules out. Clues that clash are not noticed."""
    if len(puzzle) != 81 or not set(puzzle) <= set(DIGITS + BLANKS):
        raise ValueError("a puzzle is 81 characters: 1 to 9 for a clue, and . or 0 for a blank")
    used: dict[str, str] = {}
    for clue, units in zip(puzzle, UNITS_OF):
        for unit in units:
            used[unit] = used.get(unit, "") + clue
    digits = set(DIGITS)
    return [
        "".join(sorted(digits.difference(used[a], used[b], used[c]))) if x in BLANKS else int(x)
        for x, (a, b, c) in zip(puzzle, UNITS_OF)
    ]


def make_board(puzzle: str, entry_class: Callable[..., Any]) -> list[list[Any]]:
    """Nine rows of nine entries, each made by the class that is given."""
    return board_of(pencil_marks(puzzle), entry_class)


def board_of(marks: Marks, entry_class: Callable[..., Any]) -> list[list[Any]]:
    entries = [entry_class([int(digit) for digit in str(mark)]) for mark in marks]
    for entry, mark in zip(entries, marks):
        if isinstance(mark, int):
            entry.fix(mark)
    return in_rows(entries)


def mark_of(entry: Any) -> int | str:
    digits = "".join(sorted(map(str, entry.values())))
    return int(digits) if entry.is_fixed() and digits.isdecimal() else digits


def in_rows(squares: Sequence[Any]) -> list[Any]:
    return [squares[first : first + 9] for first in range(0, 81, 9)]


def draw_board(board: Sequence[Sequence[Any]]) -> str:
    """A board as text. An open entry shows its values in brackets."""
    return draw_marks([mark_of(entry) for row in board for entry in row])


def draw_marks(marks: Marks, starred: Collection[int] = ()) -> str:
    cells = [str(mark) if isinstance(mark, int) else f"({mark})" for mark in marks]
    return draw_grid([cell + "*" * (square in starred) for square, cell in enumerate(cells)])


def draw_grid(cells: Sequence[str]) -> str:
    """81 pieces of text, with the boxes ruled, and the rows and columns numbered."""
    widths = [max(1, *map(len, cells[column::9])) for column in range(9)]

    def line(label: str, row: Sequence[str], rule: str) -> str:
        padded = [cell.ljust(width) for cell, width in zip(row, widths)]
        return f"{label}   " + rule.join(" ".join(padded[at : at + 3]) for at in (0, 3, 6))

    lines = [line(" ", "012345678", "   ")]
    for number, row in enumerate(in_rows(cells)):
        if number in (3, 6):
            lines.append("    " + "-+-".join("-" * (sum(widths[a : a + 3]) + 2) for a in (0, 3, 6)))
        lines.append(line(str(number), row, " | "))
    return "\n".join(text.rstrip() for text in lines)
