"""Othello against the student's agent."""

from __future__ import annotations

from typing import Any

from searchlab import games
from searchlab.kit.board_duels import othello_duel
from searchlab.kit.duel import Duel
from searchlab.kit.own_code import OwnCode
from searchlab.kit.playing import duel
from searchlab.lab.minds import Mind, Thought, rating
from searchlab.match import Clock
from searchlab.protocols import State

OTHELLO_SECONDS = 1.0


def agent(choose_move: Any, own: OwnCode) -> Mind:
    """An agent returns only its move, so the others are rated by the student's evaluation."""

    def decide(state: State) -> Thought:
        return Thought(choose_move(games.Othello(), state, Clock(OTHELLO_SECONDS)))

    def worth(state: State) -> Any:
        return rating(games.Othello(), own.find("evaluate")).worth(state)

    return Mind(decide, worth, "your `evaluate` alone, with no search")


def othello(own: OwnCode) -> Duel:
    return othello_duel(agent(own.find("choose_move"), own))


GAMES = [duel("othello", "choose_move", othello)]
