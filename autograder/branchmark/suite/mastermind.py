"""What a suite needs to judge Mastermind."""

from branchmark.topics.mastermind.judges import (
    EliminationJudge,
    FirstConsistentJudge,
    GuessJudge,
    ScoreJudge,
    StrategyJudge,
    after,
    among,
    choice,
    clue,
    game,
    reordered,
    sparing,
    without_codes,
)
from searchlab.checking.second_calls import in_turn
