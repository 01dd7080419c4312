"""What a suite needs to judge evaluation functions."""

from branchmark.judges.agents.evaluations import (
    BoundJudge,
    ExchangeJudge,
    PairJudge,
    ValueJudge,
    WinnerJudge,
    batch,
    exchange,
    pairs,
    read_solved,
    swap_colours,
    wander,
)
from branchmark.judges.agents.sparring import MatchJudge, match

__all__ = [
    "BoundJudge",
    "ExchangeJudge",
    "MatchJudge",
    "PairJudge",
    "ValueJudge",
    "WinnerJudge",
    "batch",
    "exchange",
    "match",
    "pairs",
    "read_solved",
    "swap_colours",
    "wander",
]
