"""Judges a search's answer on a position of a real game."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import Any

from branchmark.judges.base import Judge, Question
from branchmark.judges.games.trees import TreeJudge
from searchlab import CHANCE, MAX, MIN, State
from searchlab.checks.base import Case
from searchlab.checks.games.positions import PositionCheck, arbitrary_estimate, set_up


def position(game: str, text: str, **search: Any) -> Case:
    """A case for a `PositionJudge`: a class in `searchlab.games`, and text that it can parse.

    `search` may give a `depth`, `bounds` or `random_opponent`, as for `tree`.
    """
    return {"game": game, "position": text, **search}


class SolvedPosition:
    def __init__(self, case: Case) -> None:
        self._game, self._state = set_up(case)
        self._depth = case.get("depth", inf)
        self._averaged = (CHANCE, MIN) if case.get("random_opponent") else (CHANCE,)
        self._known: dict[tuple[State, float], float] = {}

    def _solve(self, state: State, depth: float) -> float:
        if (state, depth) not in self._known:
            self._known[state, depth] = self._work_out(state, depth)
        return self._known[state, depth]

    def _work_out(self, state: State, depth: float) -> float:
        game = self._game
        if game.is_end(state):
            utility: float = game.utility(state)
            return utility
        if depth == 0:
            return arbitrary_estimate(state)
        values, player = self._moves(state, depth), game.player(state)
        if player == CHANCE:
            return float(sum(game.probability(state, roll) * values[roll] for roll in values))
        if player in self._averaged:
            return sum(values.values()) / len(values)
        return max(values.values()) if player == MAX else min(values.values())

    def _moves(self, state: State, depth: float) -> dict[Any, float]:
        game = self._game
        return {
            move: self._solve(game.succ(state, move), depth - 1) for move in game.actions(state)
        }

    def value(self) -> float:
        return self._solve(self._state, self._depth)

    def moves(self) -> dict[Any, float]:
        if self._depth == 0 or self._game.player(self._state) in self._averaged:
            return {}
        return self._moves(self._state, self._depth)


@lru_cache(maxsize=64)
def _solved(fields: tuple[tuple[str, Any], ...]) -> SolvedPosition:
    return SolvedPosition(dict(fields))


@dataclass(frozen=True)
class PositionJudge(Judge):
    prunes: bool = False

    @property
    def check(self) -> PositionCheck:
        return PositionCheck(self.function)

    def key(self, case: Case) -> SolvedPosition:
        return _solved(tuple(field for field in case.items() if field[0] != "bounds"))

    def questions(self, case: Case) -> Iterable[Question]:
        return [("value", ()), ("moves", ())]

    def smaller(self, case: Case) -> Iterable[Case]:
        """The positions one move later."""
        game, state = set_up(case)
        less = {"depth": case["depth"] - 1} if "depth" in case else {}
        for move in game.actions(state) if case.get("depth") != 0 else ():
            yield {**case, **less, "position": _one_line(str(game.succ(state, move)))}

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return TreeJudge(self.function, self.prunes).models()


@dataclass(frozen=True)
class BoardJudge(PositionJudge):
    """Judges, on real games, the function of a judge of trees, and knows the same mistakes."""

    on_trees: Judge | None = None

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return self.on_trees.models() if self.on_trees else ()


def on_boards(judge: Judge) -> BoardJudge:
    return BoardJudge(judge.function, on_trees=judge)


def _one_line(board: str) -> str:
    """A game of chance sums its board up in the last line."""
    if "," in board:
        return board.rpartition("\n")[2]
    return "/".join(row for row in board.replace(" ", "").split("\n") if not row.isdigit())
