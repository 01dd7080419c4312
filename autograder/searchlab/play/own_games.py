"""A game that the student wrote has states of any form, so it is drawn from its moves."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from searchlab.protocols import Action, State
from searchlab.text import count

Cell = tuple[int, int]

_HEADINGS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


class Position(NamedTuple):
    own: State
    moves: tuple[Action, ...]


class Followed:
    """The student's game, with the moves so far kept beside each state."""

    def __init__(self, game: Any) -> None:
        self._game = game

    def start(self) -> Position:
        return Position(self._game.start(), ())

    def succ(self, state: Position, action: Action) -> Position:
        return Position(self._game.succ(state.own, action), (*state.moves, action))

    def __getattr__(self, question: str) -> Any:
        """`player`, `actions`, `is_end` and `utility`."""
        return lambda state: getattr(self._game, question)(state.own)


def draw_nim(sticks: int, taken: Sequence[int]) -> str:
    left = sticks - sum(taken)
    return f"{'| ' * left}({count(left, 'stick')})"


def robots_after(starts: Sequence[Cell], moves: Sequence[str]) -> tuple[Cell, Cell]:
    """White's cell and Black's."""
    cells = list(starts)
    for ply, move in enumerate(moves):
        (x, y), (across, up) = cells[ply % 2], _HEADINGS[move]
        cells[ply % 2] = x + across, y + up
    return cells[0], cells[1]
