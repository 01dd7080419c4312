"""The 8-puzzle, and its relatives of any size. A state lists the tiles by rows; 0 is the blank."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache
from math import isqrt
from typing import TypeAlias

Tiles: TypeAlias = tuple[int, ...]

BLANK = 0
# An action says where the blank goes.
_DIRECTIONS = (("up", -1, 0), ("left", 0, -1), ("right", 0, 1), ("down", 1, 0))


class SlidingPuzzle:
    """Slide one tile at a time into the blank, at a cost of 1, until the board is `goal`.

    A board is its tiles, or text such as "283/164/7_5". The usual goal counts up from 1 and has
    the blank last. The board is square unless `width` is given.
    """

    def __init__(
        self,
        start: Iterable[int] | str,
        goal: Iterable[int] | str | None = None,
        width: int | None = None,
    ) -> None:
        self._start = self.parse(start)
        size = len(self._start)
        self.goal = (*range(1, size), BLANK) if goal is None else self.parse(goal)
        self.width = isqrt(size) if width is None else width
        if len(self.goal) != size:
            raise ValueError(f"the start has {size} squares, but the goal has {len(self.goal)}")
        if width is None and self.width**2 != size:
            raise ValueError(f"{size} squares do not make a square board; give its width")
        if self.width < 1 or size % self.width:
            raise ValueError(f"{size} squares do not make rows of {self.width}")
        self._slides = slides(self.width, size // self.width)

    @staticmethod
    def parse(board: Iterable[int] | str) -> Tiles:
        """Reads "283/164/7_5", or "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 _" for larger tiles."""
        if isinstance(board, str):
            words = re.findall(
                r"[^\s,/]+" if re.search(r"\w[ ,\t]+\w", board) else r"[^\s/]", board
            )
            tiles = tuple(int(w) if w.isdecimal() else BLANK if w == "_" else -1 for w in words)
        else:
            tiles = tuple(board)
        if not tiles or set(tiles) != set(range(len(tiles))):
            raise ValueError(f"{board!r} must hold the blank and each tile from 1 upwards, once")
        return tiles

    def start(self) -> Tiles:
        return self._start

    def is_goal(self, state: Tiles) -> bool:
        return state == self.goal

    def successors(self, state: Tiles) -> list[tuple[str, Tiles, int]]:
        """The blank moves up, left, right and down, in that order, where it can."""
        blank = state.index(BLANK)
        tiles = list(state)
        found = []
        for action, square in self._slides[blank]:
            tile = tiles[blank] = state[square]
            tiles[square] = BLANK
            found.append((action, tuple(tiles), 1))
            tiles[square] = tile
        return found

    def draw(self, state: Tiles) -> str:
        return draw_tiles(state, self.width)


@cache
def slides(width: int, height: int) -> tuple[tuple[tuple[str, int], ...], ...]:
    """For each square of the blank: its actions, and the square that each takes it to."""
    return tuple(
        tuple(
            (action, (row + down) * width + column + right)
            for action, down, right in _DIRECTIONS
            if 0 <= row + down < height and 0 <= column + right < width
        )
        for row in range(height)
        for column in range(width)
    )


def draw_tiles(state: Tiles, width: int | None = None) -> str:
    """The board as lines of text, with _ for the blank."""
    width = width or isqrt(len(state))
    cells = [str(tile or "_").rjust(len(str(len(state) - 1))) for tile in state]
    return "\n".join(" ".join(cells[at : at + width]) for at in range(0, len(cells), width))
