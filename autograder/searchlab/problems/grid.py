"""Finding a way across a map of square cells."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TypeAlias

# (x, y): the column and the row, from (0, 0) at the top left.
Cell: TypeAlias = tuple[int, int]

_OPEN, _BLOCKED = ".GS", "#@OTW"
_STRAIGHT = (("N", 0, -1), ("E", 1, 0), ("S", 0, 1), ("W", -1, 0))
_DIAGONAL = (("NE", 1, -1), ("SE", 1, 1), ("SW", -1, 1), ("NW", -1, -1))
_ROOT_TWO = math.sqrt(2)


class Grid:
    """`Grid(["..#", "..."], start=(0, 0), goal=(2, 1))`, where '.' is open and '#' is blocked.

    An action is a compass direction. A straight move costs 1, and a diagonal one the square root
    of 2. A diagonal move may not cut a corner: both cells beside it must be open.
    """

    def __init__(
        self, rows: Sequence[str], start: Sequence[int], goal: Sequence[int], diagonal: bool = True
    ) -> None:
        self.rows = tuple(rows.split() if isinstance(rows, str) else rows)
        if len({len(row) for row in self.rows}) != 1:
            raise ValueError("a grid needs at least one row, and rows of one length")
        unknown = set("".join(self.rows)).difference(_OPEN, _BLOCKED)
        if unknown:
            raise ValueError(f"{min(unknown)!r} is not a cell; write '.' for open, '#' for blocked")
        self.width, self.height, self.diagonal = len(self.rows[0]), len(self.rows), diagonal
        self._open = {
            (x, y) for y, row in enumerate(self.rows) for x, char in enumerate(row) if char in _OPEN
        }
        self._start, self.goal = self._endpoint("start", start), self._endpoint("goal", goal)

    def _endpoint(self, role: str, cell: Sequence[int]) -> Cell:
        if tuple(cell) not in self._open:
            raise ValueError(f"the {role}, {tuple(cell)}, is not an open cell of the grid")
        return cell[0], cell[1]

    @classmethod
    def parse(cls, text: str, start: Sequence[int], goal: Sequence[int]) -> Grid:
        """Reads the text of a `.map` file in the format of the Moving AI benchmarks."""
        words = text.split()
        if words[0:7:2] != ["type", "height", "width", "map"]:
            raise ValueError("a .map file starts with the lines type, height, width and map")
        grid = cls(words[7:], start, goal)
        if [words[3], words[5]] != [str(grid.height), str(grid.width)]:
            raise ValueError(
                f"the map has height {grid.height} and width {grid.width},"
                f" but its header says {words[3]} and {words[5]}"
            )
        return grid

    def states(self) -> list[Cell]:
        """Every open cell."""
        return sorted(self._open)

    def is_open(self, cell: Cell) -> bool:
        """False for a blocked cell, and for one outside the map."""
        return cell in self._open

    def start(self) -> Cell:
        return self._start

    def is_goal(self, state: Cell) -> bool:
        return state == self.goal

    def successors(self, state: Cell) -> list[tuple[str, Cell, float]]:
        (x, y), free = state, self._open
        moves: list[tuple[str, Cell, float]] = [
            (name, cell, 1) for name, dx, dy in _STRAIGHT if (cell := (x + dx, y + dy)) in free
        ]
        for name, dx, dy in _DIAGONAL if self.diagonal else ():
            if (cell := (x + dx, y + dy)) in free and (x + dx, y) in free and (x, y + dy) in free:
                moves.append((name, cell, _ROOT_TWO))
        return moves

    def line_of_sight(self, one: Cell, other: Cell) -> bool:
        """Whether the line between two cells' centres touches no blocked cell, even at a corner."""
        return self._open.issuperset(cells_touched(one, other))


def cells_touched(one: Cell, other: Cell) -> list[Cell]:
    """Each cell that the line between two cells' centres passes through or grazes, in order."""
    x, y = one
    across, down = abs(other[0] - x), abs(other[1] - y)
    dx, dy = (1 if other[0] > x else -1), (1 if other[1] > y else -1)
    cells = [(x, y)]
    # Positive when the line leaves the cell by its side, and 0 when it leaves by the corner.
    lean = across - down
    while x != other[0] or y != other[1]:
        if lean > 0:
            x, lean = x + dx, lean - 2 * down
        elif lean < 0:
            y, lean = y + dy, lean + 2 * across
        else:
            cells += [(x + dx, y), (x, y + dy)]
            x, y, lean = x + dx, y + dy, 2 * (across - down)
        cells.append((x, y))
    return cells
