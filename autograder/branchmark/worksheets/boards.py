"""A board of squares, to draw pieces on."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from branchmark.worksheets.figure import FULL_WIDTH, Figure, Point

_EDGE, _LABELS = 3, 20


class BoardDrawing:
    """A square is (x, y), from (0, 0) at the top left. `columns` and `rows` are their labels."""

    def __init__(
        self,
        width: int,
        height: int,
        side: float,
        description: str,
        columns: Iterable[object] = (),
        rows: Iterable[object] = (),
    ) -> None:
        if max(width, height) * side > FULL_WIDTH - _LABELS:
            raise ValueError(f"a board of {width} by {height} is too large for the page")
        self.width, self.height, self.side = width, height, side
        above, beside = list(map(str, columns)), list(map(str, rows))
        corner = self._corner = complex(_LABELS if beside else _EDGE, _LABELS if above else _EDGE)
        across, down = width * side, height * side
        self.figure = Figure(across + 2 * corner.real, down + corner.imag + _EDGE, description)
        for x in range(1, width):
            self.figure.line(corner + x * side, corner + x * side + down * 1j, "faint")
        for y in range(1, height):
            self.figure.line(corner + y * side * 1j, corner + y * side * 1j + across, "faint")
        self.figure.box(corner + complex(across, down) / 2, across, down, "hollow")
        for x, label in enumerate(above):
            self.figure.text(complex(self.centre(x, 0).real, _LABELS / 2), label, "tag grey")
        for y, label in enumerate(beside):
            self.figure.text(complex(_LABELS / 2, self.centre(0, y).imag), label, "tag grey")

    def squares(self) -> Iterator[tuple[int, int]]:
        return ((x, y) for y, x in product(range(self.height), range(self.width)))

    def centre(self, x: int, y: int) -> Point:
        return self._corner + complex(x + 0.5, y + 0.5) * self.side

    def fill(self, x: int, y: int, style: str = "shaded") -> None:
        self.figure.box(self.centre(x, y), self.side - 1, self.side - 1, f"{style} bare")

    def disc(self, x: int, y: int, is_dark: bool) -> None:
        self.figure.circle(self.centre(x, y), 0.38 * self.side, "solid" * is_dark)

    def write(self, x: int, y: int, text: str, style: str = "large") -> None:
        self.figure.text(self.centre(x, y), text, style)


def even_rows(text: str) -> Sequence[str]:
    """Of text such as `X../.O./...`."""
    rows = text.replace("/", " ").split()
    if len(set(map(len, rows))) != 1:
        raise ValueError("a board needs rows of one length, with / between them")
    return rows


def draw_board(text: str) -> Figure:
    """Any board, with a character in each square. `.` is empty, and `#` is filled."""
    rows = even_rows(text)
    board = BoardDrawing(len(rows[0]), len(rows), 34, f"A board with the rows {', '.join(rows)}")
    for x, y in board.squares():
        if rows[y][x] == "#":
            board.fill(x, y, "wall")
        elif rows[y][x] != ".":
            board.write(x, y, rows[y][x])
    return board.figure
