"""The games, problems and local checker that students are given. Standard library only."""

from searchlab.protocols import (
    CHANCE,
    MAX,
    MIN,
    Action,
    ChanceGame,
    Game,
    IllegalMove,
    Player,
    Problem,
    State,
)

__all__ = [
    "CHANCE",
    "MAX",
    "MIN",
    "Action",
    "ChanceGame",
    "Game",
    "IllegalMove",
    "Player",
    "Problem",
    "State",
]
