"""Judges a search's answer on a position of a real game."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from branchmark.judges.base import Judge, Question
from branchmark.judges.trees import TreeJudge
from searchlab import MAX, State
from searchlab.checks.base import Case
from searchlab.checks.positions import PositionCheck, set_up


def position(game: str, text: str) -> Case:
    """A case for a `PositionJudge`: a class in `searchlab.games`, and text that it can parse."""
    return {"game": game, "position": text}


class SolvedPosition:
    def __init__(self, case: Case) -> None:
        self._game, self._state = set_up(case)
        self._known: dict[State, float] = {}

    def _solve(self, state: State) -> float:
        if state not in self._known:
            game = self._game
            if game.is_end(state):
                self._known[state] = game.utility(state)
            else:
                values = [self._solve(game.succ(state, move)) for move in game.actions(state)]
                self._known[state] = max(values) if game.player(state) == MAX else min(values)
        return self._known[state]

    def value(self) -> float:
        return self._solve(self._state)

    def moves(self) -> dict[Any, float]:
        game, state = self._game, self._state
        return {move: self._solve(game.succ(state, move)) for move in game.actions(state)}


@lru_cache(maxsize=64)
def _solved(game: str, text: str) -> SolvedPosition:
    return SolvedPosition(position(game, text))


@dataclass(frozen=True)
class PositionJudge(Judge):
    prunes: bool = False

    @property
    def check(self) -> PositionCheck:
        return PositionCheck(self.function)

    def key(self, case: Case) -> SolvedPosition:
        return _solved(case["game"], case["position"])

    def questions(self, case: Case) -> Iterable[Question]:
        return [("value", ()), ("moves", ())]

    def smaller(self, case: Case) -> Iterable[Case]:
        """The positions one move later."""
        game, state = set_up(case)
        for move in game.actions(state):
            rows = str(game.succ(state, move)).replace(" ", "").split("\n")
            yield position(case["game"], "/".join(row for row in rows if not row.isdigit()))

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return TreeJudge(self.function, self.prunes).models()
