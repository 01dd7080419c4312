"""The well-known heuristics, so that one can be told when it is handed in for another."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import dist, isqrt, sqrt
from typing import Any, TypeAlias

from searchlab.checking.base import close

Formula: TypeAlias = Callable[..., float]


def _misplaced(state: Sequence[int], goal: Sequence[int]) -> float:
    return sum(tile not in (0, wanted) for tile, wanted in zip(state, goal))


def _tile_steps(state: Sequence[int], goal: Sequence[int]) -> float:
    width = isqrt(len(state))
    return sum(
        _steps(divmod(square, width), divmod(goal.index(tile), width))
        for square, tile in enumerate(state)
        if tile
    )


def _gaps(point: Sequence[float], goal: Sequence[float]) -> list[float]:
    return sorted(abs(one - other) for one, other in zip(point, goal))


def _steps(point: Sequence[float], goal: Sequence[float]) -> float:
    return sum(_gaps(point, goal))


def _king_moves(point: Sequence[float], goal: Sequence[float]) -> float:
    return max(_gaps(point, goal))


def _octile(point: Sequence[float], goal: Sequence[float]) -> float:
    shorter, longer = _gaps(point, goal)
    return longer + (sqrt(2) - 1) * shorter


def others_than(formula: Formula, arguments: Sequence[Any]) -> list[float]:
    """The values, for two boards or two points, of each classic that is not `formula`."""
    classics: Sequence[Formula] = (_misplaced, _tile_steps)
    telling: Any = ((8, 7, 6, 5, 4, 3, 2, 1, 0), (1, 2, 3, 4, 5, 6, 7, 8, 0))
    if len(arguments[0]) == 2:
        classics, telling = (dist, _steps, _king_moves, _octile), ((0, 0), (1, 3))
    own = formula(*telling)
    return [classic(*arguments) for classic in classics if not close(classic(*telling), own)]
