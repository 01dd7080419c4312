"""Othello against the student's agent."""

from __future__ import annotations

from searchlab import games
from searchlab.kit.board_duels import othello_duel
from searchlab.kit.duel import Duel
from searchlab.kit.own_code import OwnCode
from searchlab.kit.playing import duel
from searchlab.match import Clock

OTHELLO_SECONDS = 1.0


def othello(own: OwnCode) -> Duel:
    choose_move = own.find("choose_move")
    return othello_duel(lambda state: choose_move(games.Othello(), state, Clock(OTHELLO_SECONDS)))


GAMES = [duel("othello", "choose_move", othello)]
