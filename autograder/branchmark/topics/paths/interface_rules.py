"""Leaves out the graphs for which another interface has no rule."""

from __future__ import annotations

from dataclasses import dataclass

from branchmark.judging.base import Judge, without
from branchmark.judging.rules import Rules
from branchmark.topics.paths.judge import GraphJudge
from searchlab.checking.base import Case
from searchlab.topics.paths.cases import GraphCase

NO_PATH, UNORDERABLE, ODD_ACTIONS = "no path", "unorderable states", "odd actions"
_FIELDS = {UNORDERABLE: ("unorderable",), ODD_ACTIONS: ("numbered", "mixed")}


@dataclass(frozen=True)
class SolvableGraphJudge(GraphJudge):
    """Shrinks and probes only with graphs that have a path."""

    id = "GraphJudge"

    def has_path(self, case: GraphCase) -> bool:
        return not self.key(case).solution()["may_fail"]

    def is_fair(self, case: GraphCase) -> bool:
        return super().is_fair(case) and self.has_path(case)


class PathRules(Rules):
    kinds = (NO_PATH, UNORDERABLE, ODD_ACTIONS)

    @property
    def corners(self) -> str:  # type: ignore[override]
        return "no path, " * (NO_PATH not in self.leave_out) + "odd states and costs, a second call"

    def judge(self, judge: Judge) -> Judge:
        if type(judge) is GraphJudge and NO_PATH in self.leave_out:
            return SolvableGraphJudge(judge.function, judge.algorithm)
        return judge

    def case(self, judge: Judge, case: Case) -> Case | None:
        if isinstance(judge, SolvableGraphJudge) and not judge.has_path(case):
            return None
        return without(case, *(name for kind in self.leave_out for name in _FIELDS.get(kind, ())))


RULES = {"paths": PathRules}
