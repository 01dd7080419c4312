"""What a case of an evaluation function holds."""

from __future__ import annotations

from typing import Any, TypedDict


class BatchCase(TypedDict, total=False):
    # A class in `searchlab.games`, with texts that it can parse. Or "Robots", with pairs of cells.
    game: str
    positions: list[Any]
    weights: dict[str, float]
    # Of each pair of positions: "equal", "opposite" or "closer".
    claim: str
    # What every estimate must lie between.
    loss: float
    win: float
    # In how many positions the sign must name the winner.
    needed: int
    # Whether every position gets the very same dict of weights, as it would in a search.
    shares_weights: bool


class ExchangeCase(TypedDict, total=False):
    position: str
    # Of each letter of a FEN. The evaluation is made from it.
    worth: dict[str, float]
    # Captures, so that the kit can be built without the package chess.
    recorded: dict[str, Any]


class MatchCase(TypedDict):
    opponent: str
    games: int
    # A win is a point, and a draw is half of one.
    needed: float
