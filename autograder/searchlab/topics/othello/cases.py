"""What a case of Othello holds."""

from __future__ import annotations

from typing import TypedDict


class TurnCase(TypedDict):
    game: str
    position: str
    seconds: float


class _Repeated(TypedDict, total=False):
    # How often both are asked about, so that values drawn at random cannot pass by luck.
    times: int


class RankingCase(_Repeated):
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
