"""Calls a search on a position of a real game."""

from __future__ import annotations

import zlib
from functools import reduce
from typing import TYPE_CHECKING, Any

from searchlab.harness.drivers import Ask, find
from searchlab.protocols import State

if TYPE_CHECKING:  # A worker starts sooner without it.
    from searchlab.topics.trees.cases import PositionCase


def game_class(case: PositionCase) -> Any:
    return find(case["game"] if ":" in case["game"] else f"searchlab.games:{case['game']}")


def set_up(case: PositionCase) -> tuple[Any, State]:
    game = game_class(case)()
    return game, reduce(game.succ, case.get("after", ()), game.parse(case["position"]))


def arbitrary_estimate(state: State) -> float:
    """A number between -1 and 1 that depends on the board alone. It knows nothing of the game."""
    return (zlib.crc32(str(state).encode()) % 199 - 99) / 100


def drive(search: Any, case: PositionCase, ask: Ask) -> Any:
    limit = (case["depth"], arbitrary_estimate) if "depth" in case else ()
    return search(*set_up(case), *limit, *case.get("bounds", ()))
