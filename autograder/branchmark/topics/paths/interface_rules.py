"""Leaves out the graphs for which another interface has no rule."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from branchmark.judging.base import Judge, without
from branchmark.judging.rules import Rules
from branchmark.topics.paths.judge import GraphJudge
from searchlab.checking.base import Case
from searchlab.topics.paths.cases import GraphCase

NO_PATH, UNORDERABLE, ODD_ACTIONS = "no path", "unorderable states", "odd actions"
_FIELDS = {UNORDERABLE: ("unorderable",), ODD_ACTIONS: ("numbered", "mixed")}


@dataclass(frozen=True)
class LimitedGraphJudge(GraphJudge):
    """Shrinks only to graphs that the interface can be asked."""

    id = "GraphJudge"

    leave_out: tuple[str, ...]

    def can_ask(self, case: GraphCase) -> bool:
        return NO_PATH not in self.leave_out or not self.key(case).solution()["may_fail"]

    def is_fair(self, case: GraphCase) -> bool:
        return super().is_fair(case) and self.can_ask(case)

    def plain(self, case: GraphCase) -> GraphCase:
        return without(case, *(name for kind in self.leave_out for name in _FIELDS.get(kind, ())))

    def probes(self) -> Sequence[GraphCase]:
        """These earn nothing, so some may have no path: a whole search tells most."""
        return list(map(self.plain, GraphJudge(self.function, self.algorithm).probes()))


class PathRules(Rules):
    kinds = (NO_PATH, UNORDERABLE, ODD_ACTIONS)

    @property
    def corners(self) -> str:
        return "no path, " * (NO_PATH not in self.leave_out) + "odd states and costs, a second call"

    def judge(self, judge: Judge) -> Judge:
        if not isinstance(judge, GraphJudge):
            return judge
        return LimitedGraphJudge(judge.function, judge.algorithm, self.leave_out)

    def case(self, judge: Judge, case: Case) -> Case | None:
        if not isinstance(judge, LimitedGraphJudge):
            return case
        return judge.plain(case) if judge.can_ask(case) else None


RULES = {"paths": PathRules}
