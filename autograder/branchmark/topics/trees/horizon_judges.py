"""Judges searches that stop early: at a depth, when play is quiet, or when time is up."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from branchmark.errors import CourseError
from branchmark.judging.base import Question
from branchmark.topics.trees.generators import hinted_trees, rated_trees
from branchmark.topics.trees.horizon_mistakes import mistaken_deepenings, mistaken_lookaheads
from branchmark.topics.trees.judge import TreeJudge, probes_from
from branchmark.topics.trees.key import SolvedTree
from branchmark.topics.trees.notation import read_tree
from branchmark.topics.trees.shrinking import smaller_trees
from branchmark.topics.trees.twin_judge import TwinJudge
from searchlab.topics.trees.cases import TreeCase
from searchlab.topics.trees.held_tree import HeldTree, hold
from searchlab.topics.trees.timed_check import TimedCheck, at_depth, clocks_needed, depth_owed

_PROBES = {
    "": rated_trees(4, 3, leaves=16),
    "quiescence": rated_trees(2, 4, leaves=5, quiescence=True),
    "hints": hinted_trees([(2, 3), (3, 2), (2, 4)]),
    "clock": rated_trees(5, 9, leaves=40, clock=60),
}


@dataclass(frozen=True)
class HorizonJudge(TreeJudge):
    """For cases with a `depth`. `extra` is their further key, if any: "quiescence" or "hints"."""

    id = "HorizonJudge"

    extra: str = ""

    def probes(self) -> Sequence[TreeCase]:
        return probes_from(_PROBES[self.extra], 8 if self.extra == "hints" else 24)

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return mistaken_lookaheads(self.prunes, self.extra)


class SolvedDepths:
    def __init__(self, case: TreeCase) -> None:
        self._case = case
        self._solved: dict[int | None, SolvedTree] = {}

    def _at(self, depth: int | None) -> SolvedTree:
        if depth not in self._solved:
            case = self._case if depth is None else at_depth(self._case, depth)
            self._solved[depth] = SolvedTree(HeldTree(case))
        return self._solved[depth]

    def values(self, depth: int | None = None) -> dict[str, float]:
        return self._at(depth).values()

    def gap(self, depth: int, reads: list[str], move: str | None) -> str | None:
        return self._at(depth).gap(reads, move)


@dataclass(frozen=True)
class TimedJudge(TwinJudge):
    """For cases with a `clock`. A visible test cannot judge soundness, so needs `proves` off."""

    id = "TimedJudge"
    checked_by = TimedCheck
    form = "tree"
    read_case = staticmethod(read_tree)

    proves: bool = True

    def key(self, case: TreeCase) -> SolvedDepths:
        if not depth_owed(hold(case)):
            raise CourseError(f"a clock of {case['clock']} is too short for depth 1 in this tree")
        return SolvedDepths(case)

    def questions(self, case: TreeCase) -> Iterator[Question]:
        if self.proves:
            raise CourseError("a visible test needs TimedJudge(..., proves=False)")
        yield "values", ()
        for depth in range(1, max(1, *map(len, hold(case).leaves)) + 1):
            yield "values", (depth,)

    def smaller(self, case: TreeCase) -> Iterator[TreeCase]:
        given = case["clock"]
        tightest = [clock for clock in clocks_needed(hold(case)) if clock < given][-1:]
        clocks = (case | {"clock": clock} for clock in (given // 2, *tightest, given - 1))
        for candidates in (clocks, smaller_trees(case)):
            yield from (smaller for smaller in candidates if depth_owed(hold(smaller)))

    def probes(self) -> Sequence[TreeCase]:
        return probes_from(_PROBES["clock"], 12)

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return mistaken_deepenings()
