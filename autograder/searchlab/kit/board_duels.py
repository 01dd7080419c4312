"""Duels at the board games that several topics play."""

from __future__ import annotations

from collections.abc import Callable

from searchlab import games
from searchlab.kit.duel import Duel
from searchlab.protocols import Action, State

Chooser = Callable[[State], Action]


def tic_tac_toe_duel(choose: Chooser) -> Duel:
    def draw(state: State) -> str:
        rows = zip(str(state).split("\n"), ("1 2 3", "4 5 6", "7 8 9"))
        return "\n".join(f"{marks}      {numbers}" for marks, numbers in rows)

    return Duel(games.TicTacToe(), choose, "Tic-tac-toe: get three in a line.", draw=draw)


def connect_four_duel(choose: Chooser) -> Duel:
    return Duel(games.ConnectFour(), choose, "Connect Four: drop discs to get four in a line.")


def othello_duel(choose: Chooser) -> Duel:
    return Duel(games.Othello(), choose, "Othello: finish with more discs than your code.")
