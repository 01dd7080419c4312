"""Restates the tests of a game search for interfaces in which only the move comes back."""

from __future__ import annotations

from math import isfinite

from branchmark.judging.base import Cases, Judge
from branchmark.judging.rules import Rules
from branchmark.topics.trees.chance_judge import ChanceJudge
from branchmark.topics.trees.horizon_judges import HorizonJudge
from branchmark.topics.trees.judge import MAX_VISIBLE_LEAVES, TreeJudge
from branchmark.topics.trees.move_judges import (
    MoveJudge,
    OddMoveJudge,
    PositionMoveJudge,
    takes_turns,
)
from branchmark.topics.trees.odd_judge import OddGameJudge
from branchmark.topics.trees.position_judge import PositionJudge, unrolled
from branchmark.topics.trees.round_trees import after_another_game, in_rounds
from searchlab import MAX
from searchlab.checking.base import Case
from searchlab.games.tree import GameTree, fields_of
from searchlab.topics.trees.held_tree import HeldTree
from searchlab.topics.trees.odd_games import set_up


class MoveRules(Rules):
    """MAX and MIN take turns, and either may be the one to move."""

    @property
    def corners(self) -> str:
        return "extreme values, odd games, either player to move, a second call"

    def judge(self, judge: Judge) -> Judge | None:
        if isinstance(judge, TreeJudge):
            return _move_judge(judge, in_rounds=False)
        if isinstance(judge, OddGameJudge):
            return OddMoveJudge(judge.function, judge.takes)
        if isinstance(judge, PositionJudge):
            return PositionMoveJudge(judge.function, judge.prunes)
        return None

    def case(self, judge: Judge, case: Case) -> Case | None:
        if case.get("depth") == 0:
            return None
        if isinstance(judge, PositionMoveJudge):
            shape = unrolled(case | {"depth": min(case.get("depth", 3), 3)})
            return case if takes_turns(GameTree(shape["tree"], shape["first"])) else None
        if isinstance(judge, OddMoveJudge):
            return case if takes_turns(set_up(case)[0]) else None
        tree = HeldTree(case)
        return _with_a_choice(judge, tree) if _is_finite(tree) and takes_turns(tree.game) else None

    def is_telling(self, judge: Judge, case: Case) -> bool:
        if not isinstance(judge, MoveJudge):
            return True
        key = judge.key(case)
        return len(key.best_moves()) < len(key.tree.choices())

    def title(self, title: str) -> str:
        return title.replace("the value and ", "")


class RoundRules(MoveRules):
    """MAX moves first, then each of its opponents, and depth counts such rounds."""

    @property
    def corners(self) -> str:
        return "extreme and fractional values, a second call"

    def judge(self, judge: Judge) -> Judge | None:
        if isinstance(judge, OddGameJudge):
            return _SecondCallJudge(
                judge.function,
                proves=False,
                takes_depth=judge.takes == "depth",
                in_rounds=True,
                averages=judge.takes == "random_opponent",
            )
        return _move_judge(judge, in_rounds=True) if isinstance(judge, TreeJudge) else None

    def case(self, judge: Judge, case: Case) -> Case | None:
        is_second = isinstance(judge, _SecondCallJudge)
        if "numbered" in case or (is_second and case.get("earlier") != "game"):
            return None
        tree = HeldTree(case)
        if tree.player("") != MAX or not tree.choices() or not _is_finite(tree):
            return None
        played = in_rounds(_with_a_choice(judge, tree))
        return after_another_game(played) if is_second else played

    def cases(self, judge: Judge, cases: Cases) -> Cases | None:
        """The first to fail is the one that is shown, and some have grown more than others."""
        kept = super().cases(judge, cases)
        return sorted(kept, key=lambda case: len(repr(case))) if isinstance(kept, list) else kept


class _SecondCallJudge(MoveJudge):
    """Of the odd games, these interfaces can be asked only those that follow another call."""

    id = "MoveJudge"


def _move_judge(judge: TreeJudge, in_rounds: bool) -> MoveJudge | None:
    extra = getattr(judge, "extra", "")
    averages = isinstance(judge, ChanceJudge)
    if extra != "random_opponent" * averages or (averages and not in_rounds):
        return None
    return MoveJudge(
        judge.function,
        judge.prunes,
        proves=judge.proves,
        takes_depth=isinstance(judge, HorizonJudge),
        in_rounds=in_rounds,
        averages=averages,
    )


def _is_finite(tree: HeldTree) -> bool:
    return all(map(isfinite, tree.leaves.values()))


def _with_a_choice(judge: Judge, tree: HeldTree) -> Case:
    """A forced move needs no search. So a second is added, which is only just worse."""
    case = tree.case
    if len(tree.choices()) > 1 or len(tree.leaves) == MAX_VISIBLE_LEAVES:
        return case
    worse = judge.key(case).values()[""] - (1 if tree.player("") == MAX else -1)
    root = case["tree"]
    moves = [*fields_of(root)["moves"], worse]
    return case | {"tree": moves if isinstance(root, list) else root | {"moves": moves}}


RULES = {"moves": MoveRules, "rounds": RoundRules}
