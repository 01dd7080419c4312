"""Compares the `(value, action)` of a game search with what each move is worth."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Protocol

from searchlab.checking.base import Finding, close, is_number
from searchlab.text import figure, listing, show


def compare_decision(
    function: str, returned: Any, value: float, moves: Mapping[Any, float]
) -> Finding | None:
    """`moves` holds the value of each legal move, and is empty where no move is to be chosen."""
    best = _best(value, moves)

    def wrong(problem: str, why: str = "") -> Finding:
        expected = expected_decision(value, moves)
        return Finding(f"`{function}` {problem}", expected, show(returned), why)

    if not isinstance(returned, (tuple, list)) or len(returned) != 2:
        return wrong("must return a pair, (value, action).")
    claimed, action = returned
    right_value = is_number(claimed) and close(claimed, value)
    right_move = _among(action, best)
    if right_value and right_move:
        return None
    swapped = is_number(action) and close(action, value) and _among(claimed, best)
    if swapped or not is_number(claimed):
        return wrong("must return a pair, (value, action), with the value, a number, first.")
    if not right_value:
        return wrong("returned the wrong value.")
    if not moves:
        return wrong("must return the action None when there is no move to choose.")
    if not _among(action, list(moves)):
        return wrong("returned the right value, but not a legal move.")
    return wrong(
        "returned the right value, but a move that does not achieve it.",
        f"choosing {action!r}, which is worth {figure(moves[action])}, not {figure(value)}.",
    )


def expected_decision(value: float, moves: Mapping[Any, float]) -> str:
    return listing([f"({figure(value)}, {move!r})" for move in _best(value, moves)], "or")


def _best(value: float, moves: Mapping[Any, float]) -> list[Any]:
    return [move for move, worth in moves.items() if close(worth, value)] or [None]


def _among(action: Any, actions: list[Any]) -> bool:
    return type(action) is not bool and action in actions


class PositionKey(Protocol):
    def value(self) -> float: ...

    def moves(self) -> dict[Any, float]:
        """The value of each legal move."""
