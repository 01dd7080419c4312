"""Boards of six or nine rows, and their drawing. A puzzle is its digits, with '.' if open."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from math import isqrt
from operator import eq

from branchmark.worksheets import Figure

# A box is three columns wide, and as high as it must be.
_BOX_WIDTH = 3
_MARGIN = 18


@cache
def peers(side: int, boxes: bool = True) -> list[list[int]]:
    """For each square, the others in its row, its column and its box."""
    homes = [
        (row, column, (row // (side // _BOX_WIDTH), column // _BOX_WIDTH))[: 2 + boxes]
        for row in range(side)
        for column in range(side)
    ]
    return [
        [n for n, other in enumerate(homes) if other != own and any(map(eq, own, other))]
        for own in homes
    ]


def side_of(puzzle: str) -> int:
    return isqrt(len(puzzle))


def pencil_marks(puzzle: str) -> dict[int, str]:
    """The digits that each open square may still take."""
    side = side_of(puzzle)
    digits, around = set("123456789"[:side]), peers(side)
    return {
        square: "".join(sorted(digits.difference([puzzle[peer] for peer in around[square]])))
        for square, digit in enumerate(puzzle)
        if digit == "."
    }


def square_name(square: int, side: int) -> str:
    return f"{'ABCDEFGHJ'[square // side]}{square % side + 1}"


def draw_grid(
    puzzle: str,
    cell: float,
    moves: Sequence[tuple[int, str]] = (),
    crossed: int | None = None,
    rows: Sequence[str] = "ABCDEFGHJ",
    columns: Sequence[str] = "123456789",
    shaded: Collection[int] = (),
) -> Figure:
    """Open squares show their pencil marks, unless one of the numbered `moves` fills them."""
    side, marks = side_of(puzzle), pencil_marks(puzzle)
    size, corner = side * cell, complex(_MARGIN, _MARGIN)
    figure = Figure(size + 2 * _MARGIN, size + _MARGIN + 3, f"A Sudoku board of {side} rows")
    for line in range(side + 1):
        offset = line * cell
        across, down = (line % box == 0 for box in (side // _BOX_WIDTH, _BOX_WIDTH))
        figure.line(corner + offset * 1j, corner + offset * 1j + size, "heavy" * across)
        figure.line(corner + offset, corner + offset + size * 1j, "heavy" * down)
    for line in range(side):
        middle = _MARGIN + (line + 0.5) * cell
        figure.text(complex(_MARGIN / 2 - 1, middle), rows[line], "tag")
        figure.text(complex(middle, _MARGIN / 2 - 1), columns[line], "tag")
    filled: Mapping[int, tuple[int, str]] = {s: (n, d) for n, (s, d) in enumerate(moves, 1)}
    for square, digit in enumerate(puzzle):
        centre = corner + complex(square % side + 0.5, square // side + 0.5) * cell
        if square in filled or square == crossed or square in shaded:
            figure.box(centre, cell - 3, cell - 3, "shaded bare")
        if square in filled:
            step, placed = filled[square]
            figure.badge(centre - (cell / 2 - 10) * (1 + 1j), step)
            figure.text(centre + 7 + 5j, placed, "large")
        elif square == crossed:
            figure.text(centre, "✗", "large")
        elif digit != ".":
            figure.text(centre, digit, "large bold")
        for mark in marks.get(square, "") if square not in filled and square != crossed else "":
            row, column = divmod(int(mark) - 1, _BOX_WIDTH)
            spot = complex(column - 1, row - (side // _BOX_WIDTH - 1) / 2)
            figure.text(centre + spot * cell * 0.3, mark, "small" if side > 6 else "tag")
    return figure
