"""Practice for Othello, on positions from random games."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

from searchlab.checking.base import ANSWER, Finding, Findings
from searchlab.checking.drills import Drill, Round, Shown, Trial, shown_by
from searchlab.games.othello import PASS, OthelloBoard
from searchlab.harness.runs import Run
from searchlab.topics.othello.agents import evaluation_problem
from searchlab.topics.othello.cases import RankingCase
from searchlab.topics.othello.check import MoveCheck, RankingCheck
from searchlab.topics.othello.referee import GAME

_MATCHES = "The handout shows how to play matches, which can tell"


def _random_game(random: Random) -> list[OthelloBoard]:
    """Each of its unfinished positions."""
    states = [GAME.start()]
    while not GAME.is_end(states[-1]):
        states.append(GAME.succ(states[-1], random.choice(GAME.actions(states[-1]))))
    return states[:-1]


def _turn(function: str, this: Round) -> Trial:
    states = _random_game(this.random)
    passes = [state for state in states if GAME.actions(state) == [PASS]]
    state = this.random.choice(passes if passes and this.random.random() < 0.5 else states)
    return Trial(MoveCheck(function), {"game": "Othello", "position": state.text(), "seconds": 0.1})


class NumberCheck(RankingCheck):
    """Nothing is known of which position is the better."""

    def compare(self, case: RankingCase, run: Run, key: Any) -> Findings:
        problem = evaluation_problem(run.value, 2)
        return {ANSWER: Finding(f"`{self.function}` {problem}")} if problem else {}


def _positions(function: str, this: Round) -> Trial:
    """One is from the end of a game, where counts of moves and corners are most often 0."""
    states = _random_game(this.random)
    one, other = this.random.choice(states), this.random.choice(states[-4:])
    return Trial(NumberCheck(function), {"better": one.text(), "worse": other.text()})


def drills(shown: Shown) -> Iterator[Drill]:
    for function in shown:
        if shown_by(shown, function, RankingCheck):
            checks = "it gives a finite number at every stage of a game"
            misses = f"whether the numbers are good ones. {_MATCHES}"
            yield Drill(function, checks, misses, partial(_positions, function), 100)
        elif shown_by(shown, function, MoveCheck):
            checks = "its move is legal and in time, for both colours, and where it must pass"
            misses = f"whether the move is a good one. {_MATCHES}"
            yield Drill(function, checks, misses, partial(_turn, function), 30)
