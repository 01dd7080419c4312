"""Calls an evaluation function on a batch of positions."""

from __future__ import annotations

from typing import Any

from searchlab import games
from searchlab.games.chess_game import read_fen
from searchlab.harness.drivers import Ask
from searchlab.topics.evaluation.cases import BatchCase


def state_of(game: str, position: str) -> Any:
    return read_fen(position) if game == "Chess" else getattr(games, game)().parse(position)


def drive(evaluate: Any, case: BatchCase, ask: Ask) -> list[Any]:
    if case["game"] == "Robots":
        return [evaluate(*cells) for cells in case["positions"]]
    states = [state_of(case["game"], position) for position in case["positions"]]
    if case.get("shares_weights"):
        weights = dict(case["weights"])
        return [evaluate(state, weights) for state in states]
    if "weights" in case:
        return [evaluate(state, dict(case["weights"])) for state in states]
    return [evaluate(state) for state in states]
