"""Connect Four against the student's player, and tic-tac-toe against their search."""

from __future__ import annotations

from montecarlo_checks.minds import player, searcher

from searchlab import games
from searchlab.kit.board_duels import connect_four_duel, tic_tac_toe_duel
from searchlab.kit.duel import Duel
from searchlab.kit.own_code import OwnCode
from searchlab.kit.playing import duel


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
