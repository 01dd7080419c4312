"""What a suite needs to judge evaluation functions."""

from branchmark.topics.evaluation.judges import (
    BoundJudge,
    ExchangeJudge,
    PairJudge,
    RobotsJudge,
    ValueJudge,
    WinnerJudge,
    batch,
    exchange,
    pairs,
    read_solved,
    swap_colours,
    wander,
)
from branchmark.topics.evaluation.match_judge import MatchJudge, match
from searchlab.checking.second_calls import in_turn
