"""What a suite needs to judge Mastermind."""

from branchmark.topics.mastermind.judges import (
    EliminationJudge,
    FirstConsistentJudge,
    GuessJudge,
    ScoreJudge,
    StrategyJudge,
    after,
    choice,
    clue,
    game,
)
