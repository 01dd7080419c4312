"""Picks the way to name an evaluation's failure, by its game."""

from __future__ import annotations

from collections.abc import Iterable

from searchlab.checking.naming import Evidence
from searchlab.topics.evaluation.naming.chasing import name_chase
from searchlab.topics.evaluation.naming.signs import name_view


def name_estimates(evidence: Evidence) -> Iterable[str | None]:
    case, values = evidence.case, evidence.run.value
    if isinstance(values, list) and None in values:
        return ["returns_nothing"]
    if evidence.run.fault:
        return []
    if case["game"] == "Robots":
        return name_chase(evidence) if "claim" in case else []
    if case["game"] == "ConnectFour":
        # A mirror keeps the turn and the colours, so no point of view can spoil it.
        view = None if case.get("claim") == "equal" else name_view(evidence)
        return [view, *evidence.modelled()]
    return evidence.modelled() or [evidence.lookalike()]
