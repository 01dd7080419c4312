"""Judges a search's answer on a position of a real game."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import Any

from branchmark.judging.base import Judge, extended, without
from branchmark.topics.trees.generators import tree
from branchmark.topics.trees.judge import TreeJudge
from branchmark.topics.trees.mistakes import ONLY_WASTEFUL
from branchmark.topics.trees.twin_judge import TwinJudge
from searchlab import CHANCE, MAX, MIN, Player, State
from searchlab.games.tree import OPPONENT, Tree, chance, rated, turn
from searchlab.topics.trees.cases import PositionCase, TreeCase
from searchlab.topics.trees.position_check import PositionCheck
from searchlab.topics.trees.position_driver import arbitrary_estimate, game_class, set_up


def position(game: str | type, text: str, **search: Any) -> PositionCase:
    """A case for a `PositionJudge`: a game, and text that it can parse.

    The game is a class in the assignment's public folder, or the name of one in `searchlab.games`.
    `search` may give a `depth`, `bounds` or `random_opponent`, as for `tree`.
    """
    name = game if isinstance(game, str) else f"{game.__module__}:{game.__name__}"
    return extended(PositionCase(game=name, position=text), search)


def unrolled(case: PositionCase) -> TreeCase:
    """A position's whole tree, as a case for a judge of trees, which sees what is pruned."""
    game, root = set_up(case)

    def grow(state: State, depth: float, due: Player) -> Tree:
        if game.is_end(state):
            return game.utility(state)
        player, moves = game.player(state), game.actions(state) if depth else ()
        below = [grow(game.succ(state, m), depth - 1, OPPONENT.get(player, due)) for m in moves]
        node: Tree = below or None
        if below and player == CHANCE:
            node = chance(*zip([game.probability(state, move) for move in moves], below))
        elif below and player != due:
            node = turn(player, below)
        return rated(arbitrary_estimate(state), node) if "depth" in case else node

    first = MIN if game.player(root) == MIN else MAX
    search: Any = without(case, "game", "position", "after")
    return tree(grow(root, case.get("depth", inf), first), first, **search)


def read_position(text: str, model: PositionCase) -> PositionCase:
    try:
        game_class(model)().parse(text)
    except ValueError as error:
        raise ValueError(f"for {game_class(model).__name__}, {error}") from error
    return without(model | {"position": text}, "after")


class SolvedPosition:
    def __init__(self, case: PositionCase) -> None:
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
def _solved(game: type, fields: tuple[tuple[str, Any], ...]) -> SolvedPosition:
    """`game` tells apart two courses' games of one name."""
    return SolvedPosition(extended(PositionCase(), dict(fields)))


@dataclass(frozen=True)
class PositionJudge(TwinJudge):
    id = "PositionJudge"
    checked_by = PositionCheck
    form = "board"
    read_case = staticmethod(read_position)
    prunes: bool = False

    def key(self, case: PositionCase) -> SolvedPosition:
        return _solved(game_class(case), tuple(without(case, "bounds").items()))

    def smaller(self, case: PositionCase) -> Iterable[PositionCase]:
        """The positions one move later, as text if the game can read that back."""
        game, state = set_up(case)
        for move in game.actions(state) if case.get("depth") != 0 else ():
            later, child = case.copy(), game.succ(state, move)
            later["after"], text = (*case.get("after", ()), move), _one_line(str(child))
            if "depth" in case:
                later["depth"] -= 1
            with suppress(Exception):
                if game.parse(text) == child:
                    later = without(later | {"position": text}, "after")
            yield later

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return TreeJudge(self.function, self.prunes).models()

    def rules_out(self, case: PositionCase) -> Collection[str]:
        is_small = abs(self.key(case).value()) < 10
        return ONLY_WASTEFUL | ({"finite_infinity"} if is_small else set())


@dataclass(frozen=True)
class BoardJudge(PositionJudge):
    """Judges, on real games, the function of a judge of trees, and knows the same mistakes."""

    id = "BoardJudge"

    on_trees: Judge | None = None

    def knows_dice(self) -> bool:
        return isinstance(self.on_trees, TwinJudge) and self.on_trees.knows_dice()

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return self.on_trees.models() if self.on_trees else ()


def on_boards(judge: Judge) -> BoardJudge:
    return BoardJudge(judge.function, on_trees=judge)


def _one_line(board: str) -> str:
    """A game of chance sums its board up in the last line."""
    if "," in board:
        return board.rpartition("\n")[2]
    return "/".join(row for row in board.replace(" ", "").split("\n") if not row.isdigit())
