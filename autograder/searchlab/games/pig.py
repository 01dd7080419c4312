"""Pig, a dice game. MAX goes first. The actions are "roll" and "hold", and the die's are 1 to 6."""

from __future__ import annotations

import re
from typing import NamedTuple

from searchlab.protocols import CHANCE, MAX, MIN, IllegalMove, Player

ROLL, HOLD = "roll", "hold"
FACES = (1, 2, 3, 4, 5, 6)

_PRINTED = re.compile(
    r"MAX (\d+), MIN (\d+), (\d+) at stake for (MAX|MIN)(, rolling)?(?:, (\d+) rolls? left)?"
)


class PigState(NamedTuple):
    max_score: int
    min_score: int
    # What the mover has rolled this turn, and would lose on a 1.
    stake: int
    mover: Player
    rolling: bool
    rolls_left: int | None

    def __str__(self) -> str:
        parts = [f"MAX {self.max_score}", f"MIN {self.min_score}"]
        parts += [f"{self.stake} at stake for {self.mover}"] + ["rolling"] * self.rolling
        if self.rolls_left is not None:
            parts.append(f"{self.rolls_left} roll{'s' * (self.rolls_left != 1)} left")
        return ", ".join(parts)


class Pig:
    """The mover rolls as often as they dare, adding to a stake. Holding banks it; a 1 loses it.

    Either ends the turn. The first to reach `goal`, stake included, wins 1. Play can go on for
    ever, unless `rolls` limits the rolls of both players together: then the stake is banked after
    the last, and the higher score wins.
    """

    def __init__(self, goal: int = 100, rolls: int | None = None) -> None:
        if goal < 1 or (rolls is not None and rolls < 1):
            raise ValueError(f"the goal and the rolls are at least 1, but got {goal} and {rolls}")
        self.goal, self.rolls = goal, rolls

    def start(self) -> PigState:
        return PigState(0, 0, 0, MAX, False, self.rolls)

    def player(self, state: PigState) -> Player:
        return CHANCE if state.rolling else state.mover

    def actions(self, state: PigState) -> tuple[str | int, ...]:
        if self.is_end(state):
            return ()
        return FACES if state.rolling else (ROLL, HOLD) if state.stake else (ROLL,)

    def probability(self, state: PigState, action: int) -> float:
        if not state.rolling:
            raise ValueError(f"only a roll has probabilities, and no die is rolling at: {state}")
        self._check(state, action)
        return 1 / len(FACES)

    def _check(self, state: PigState, action: str | int) -> None:
        if action not in self.actions(state):
            raise IllegalMove(f"{action!r} is not a legal move at: {state}")

    def succ(self, state: PigState, action: str | int) -> PigState:
        self._check(state, action)
        if action == ROLL:
            return state._replace(rolling=True)
        if action == HOLD:
            return _end_turn(state)
        left = None if state.rolls_left is None else state.rolls_left - 1
        stake = 0 if action == 1 else state.stake + int(action)
        state = state._replace(stake=stake, rolling=False, rolls_left=left)
        banked = _end_turn(state)
        return banked if action == 1 or self.is_end(banked) else state

    def is_end(self, state: PigState) -> bool:
        return state.rolls_left == 0 or max(state.max_score, state.min_score) >= self.goal

    def utility(self, state: PigState) -> float:
        if not self.is_end(state):
            raise ValueError(f"only a finished game has a utility, and this one goes on: {state}")
        return (state.max_score > state.min_score) - (state.max_score < state.min_score)

    def parse(self, text: str) -> PigState:
        """The state that prints as 'MAX 12, MIN 7, 5 at stake for MIN, 3 rolls left'."""
        found = _PRINTED.fullmatch(" ".join(text.split()))
        if not found:
            raise ValueError(f"a state reads like '{self.start()}', but got {text!r}")
        max_score, min_score, stake = map(int, found.groups()[:3])
        left = int(found[6]) if found[6] else None
        return PigState(max_score, min_score, stake, found[4], bool(found[5]), left)


def _end_turn(state: PigState) -> PigState:
    if state.mover == MAX:
        return state._replace(max_score=state.max_score + state.stake, stake=0, mover=MIN)
    return state._replace(min_score=state.min_score + state.stake, stake=0, mover=MAX)
