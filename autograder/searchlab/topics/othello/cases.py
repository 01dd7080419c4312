"""What a case of Othello holds."""

from __future__ import annotations

from typing import TypedDict


class TurnCase(TypedDict):
    game: str
    position: str
    seconds: float


class RankingCase(TypedDict):
    """Two positions. An evaluation must rate the first above the second."""

    better: str
    worse: str


class MatchCase(TypedDict):
    opponent: str
    openings: list[str]
    # Where no win is needed, every game must be played without a forfeit.
    wins: int
    # For each move. With None the function is an evaluation, and looks one move ahead.
    seconds: float | None
