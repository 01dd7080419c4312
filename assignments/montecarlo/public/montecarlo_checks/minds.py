"""The student's search and player, as choosers of moves for games and playgrounds."""

from __future__ import annotations

from random import Random
from typing import Any

from searchlab import State, games
from searchlab.kit.own_code import OwnCode
from searchlab.lab.minds import Mind, Thought, searching

PLAYOUTS, EXPLORATION = 2000, 1.4


def searcher(game: Any, own: OwnCode) -> Mind:
    def search(game: Any, state: State, played: int) -> Any:
        return own.find("uct_search")(game, state, PLAYOUTS, Random(), EXPLORATION)

    return searching(game, search, f"your `uct_search`, with {PLAYOUTS:,} iterations from there")


def player(own: OwnCode) -> Mind:
    """A player returns only its move, so the others are rated by the student's search."""
    choose, rater = own.find("connect_four_move"), searcher(games.ConnectFour(), own)

    def decide(state: State) -> Thought:
        return Thought(choose(games.ConnectFour(), state, PLAYOUTS, Random()))

    return Mind(decide, rater.worth, rater.source)
