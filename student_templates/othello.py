"""Othello: an evaluation function, and an agent that plays on a clock. See README.md."""

from searchlab import MAX
from searchlab.games.othello import (
    FULL,
    Othello,
    OthelloBoard,
    final_score,
    flips,
    legal_moves,
    squares_of,
)
from searchlab.match import Clock


def evaluate(state: OthelloBoard) -> float:
    """Estimate how good an unfinished game is for Black (MAX), whoever is to move."""
    raise NotImplementedError


def choose_move(game: Othello, state: OthelloBoard, clock: Clock) -> str:
    """Return one of `game.actions(state)` before `clock.remaining()` reaches 0."""
    raise NotImplementedError
