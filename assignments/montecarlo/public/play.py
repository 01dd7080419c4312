"""Connect Four against the student's player, and tic-tac-toe against their search."""

from __future__ import annotations

from random import Random
from typing import Any

from searchlab import State, games
from searchlab.kit.board_duels import connect_four_duel, tic_tac_toe_duel
from searchlab.kit.duel import Duel
from searchlab.kit.own_code import OwnCode
from searchlab.kit.playing import duel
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


def connect_four(own: OwnCode) -> Duel:
    return connect_four_duel(player(own))


def searched_connect_four(own: OwnCode) -> Duel:
    return connect_four_duel(searcher(games.ConnectFour(), own))


def tic_tac_toe(own: OwnCode) -> Duel:
    return tic_tac_toe_duel(searcher(games.TicTacToe(), own))


GAMES = [
    duel("connect-four", "connect_four_move", connect_four),
    duel("connect-four", "uct_search", searched_connect_four),
    duel("tic-tac-toe", "uct_search", tic_tac_toe),
]
