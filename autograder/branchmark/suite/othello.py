"""What a suite needs to judge Othello agents."""

from branchmark.topics.othello.judges import (
    EndgameJudge,
    LadderJudge,
    MatchJudge,
    MoveJudge,
    RankingJudge,
    match,
    random_endgames,
    rankings,
    turn,
)
from branchmark.topics.othello.ladder import Ladder
