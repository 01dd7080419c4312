"""Python that evaluates the positions that a failure shows."""

from __future__ import annotations

from typing import Any

from searchlab.checking.base import Check
from searchlab.checking.second_calls import BEFORE
from searchlab.checking.snippets import Snippet, Writer
from searchlab.checking.spelling import Code, call, literal
from searchlab.checking.tally import Failure
from searchlab.topics.evaluation.cases import BatchCase
from searchlab.topics.evaluation.check import EvaluationCheck
from searchlab.topics.evaluation.exchange_check import ExchangeCheck

_SHORT = 12


def on_positions(function: str, case: BatchCase, positions: list[Any]) -> Snippet:
    game = case["game"]
    if game == "Robots":
        return Snippet([f"print({call(function, *map(tuple, cells))})" for cells in positions])
    # A test's position need not be one that could arise, and `Chess.parse` would refuse that.
    parse, imported = (f"{game}().parse", f"from searchlab.games import {game}")
    if game == "Chess":
        parse, imported = "read_fen", "from searchlab.games.chess_game import read_fen"
    lines = [f"weights = {literal(case['weights'])}"] if "weights" in case else []
    given = [Code("weights" if case.get("shares_weights") else "dict(weights)")] * len(lines)
    lines += [f"print({call(function, call(parse, text), *given)})" for text in positions]
    return Snippet(lines, (imported,))


def _batch(check: EvaluationCheck, failure: Failure, key: Any) -> Snippet:
    """A short batch is asked whole where one call may depend on another, or none is wrong."""
    case, run, finding = failure
    is_linked = not finding.problem or "shares_weights" in case or BEFORE in case
    if is_linked and len(case["positions"]) <= _SHORT:
        shown = case["positions"]
    elif run.fault:
        shown = [step.subject for step in run.steps]
    else:
        verdict = check._verdict(case, run, key)
        shown = [case["positions"][place] for place in (verdict[1] if verdict else [0])]
    return on_positions(check.function, case, shown)


def _exchange(check: Check, failure: Failure, key: Any) -> Snippet:
    lines = [
        f"worth = {literal(failure.case['worth'])}",
        "evaluate = lambda state: sum(worth[piece] for piece in state.pieces().values())",
        f"state = {call('read_fen', failure.case['position'])}",
        f"print({check.function}(Chess(), state, evaluate))",
    ]
    return Snippet(lines, ("from searchlab.games.chess_game import Chess, read_fen",))


SNIPPETS: dict[type, Writer] = {EvaluationCheck: _batch, ExchangeCheck: _exchange}
