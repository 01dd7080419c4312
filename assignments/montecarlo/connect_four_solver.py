"""Solves late positions of Connect Four exactly."""

from __future__ import annotations

from functools import lru_cache

from searchlab import MAX, State
from searchlab.games import ConnectFour

GAME = ConnectFour()


def outcomes(moves: str) -> dict[int, float]:
    """What each column gets the player who is to move, with best play: 1, 0 or -1."""
    state = GAME.parse(moves)
    side = 1 if GAME.player(state) == MAX else -1
    return {column: side * _value(GAME.succ(state, column)) for column in GAME.actions(state)}


@lru_cache(maxsize=100_000)
def _value(state: State) -> float:
    if GAME.is_end(state):
        return GAME.utility(state)
    side, best = 1 if GAME.player(state) == MAX else -1, -1.0
    children = [GAME.succ(state, column) for column in GAME.actions(state)]
    for child in sorted(children, key=GAME.is_end, reverse=True):
        best = max(best, side * _value(child))
        if best == 1:
            break
    return side * best
