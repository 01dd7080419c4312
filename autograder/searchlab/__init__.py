"""The games, problems and local checker that students are given. Standard library only."""

from searchlab.moved import keep_old_names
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


keep_old_names(__name__)
