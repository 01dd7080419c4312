"""What a suite needs to judge Mastermind."""

from branchmark.judges.agents.mastermind import (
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

__all__ = [
    "EliminationJudge",
    "FirstConsistentJudge",
    "GuessJudge",
    "ScoreJudge",
    "StrategyJudge",
    "after",
    "choice",
    "clue",
    "game",
]
