"""Judges one student on sets of cases, and turns a failure into feedback."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from branchmark.course import Assignment
from branchmark.course.staff_code import use_modules_in
from branchmark.judging.base import Cases, Corpus, Judge
from branchmark.judging.diagnosis import Catalogue, probes_for
from branchmark.judging.shrinking import shrink
from searchlab.checking.base import ANSWER, EFFICIENCY, Case, Finding
from searchlab.checking.feedback import Mistake, as_one, explain
from searchlab.checking.snippets import with_snippet
from searchlab.checking.tally import Failure, Tally, tally_cases
from searchlab.harness.runs import Run, Runner


class Verdict(NamedTuple):
    """A failure as the student is told of it."""

    judge: Judge
    failure: Failure
    # All the names as one, and then each by itself.
    mistake: Mistake | None
    text: str
    named: Sequence[Mistake] = ()


class Examiner:
    """Remembers each set's tally, so that tests of different aspects judge the same runs."""

    def __init__(self, assignment: Assignment, student: Runner, seed: str) -> None:
        use_modules_in(assignment.folder)
        self.student, self.module = student, assignment.id
        self.seed = f"{seed}/{assignment.id}"
        self.scale = assignment.settings.cases.scale
        self.catalogue = Catalogue(assignment)
        # The cases are kept so that their id is not given to another list.
        self._tallies: dict[tuple[Judge, int], tuple[Cases, Tally]] = {}
        self._verdicts: dict[tuple[Judge, int, str, bool], Verdict] = {}

    def expand(self, cases: Cases) -> Iterable[Case]:
        return cases.cases(self.seed, self.scale) if isinstance(cases, Corpus) else cases

    def tally(self, judge: Judge, cases: Cases, for_credit: bool = False) -> Tally:
        """`for_credit` goes on after a wrong answer, to learn how often that happens."""
        known = self._tallies.get((judge, id(cases)))
        if known is None or (for_credit and not known[1].size):
            size = cases.scaled_size(self.scale) if isinstance(cases, Corpus) else len(cases)
            known = cases, self._judge(judge, cases, size if for_credit else 0)
            self._tallies[judge, id(cases)] = known
        return known[1]

    def _judge(self, judge: Judge, cases: Cases, size: int) -> Tally:
        check = judge.check
        if not isinstance(cases, Corpus):
            return tally_cases(check, self.student, cases, judge.key, size=size)
        worst: list[tuple[float, Case, Run]] = []

        def keep_worst(case: Case, run: Run) -> None:
            excess = judge.excess(check.measure(case, run))
            if not worst or excess > worst[0][0]:
                worst[:] = [(excess, case, run)]

        tally = tally_cases(check, self.student, self.expand(cases), judge.key, keep_worst, size)
        if EFFICIENCY not in tally.failures and judge.excess(tally.totals) > 1:
            _, case, run = worst[0]
            finding = judge.explain_excess(tally.totals)
            tally.failures[EFFICIENCY] = Failure({**case, "excess": True}, run, finding)
            tally.work_credits = [1 / judge.excess(tally.totals)]
        return tally

    def finding(self, judge: Judge, case: Case, run: Run, aspect: str) -> Finding | None:
        """What is wrong with one run. A case marked `excess` stands for its corpus's total."""
        found = judge.check.failures(case, run, judge.key(case)).get(aspect)
        if found is None and aspect == EFFICIENCY and "excess" in case:
            measured = judge.check.measure(case, run)
            return judge.explain_excess(measured) if judge.excess(measured) > 1 else None
        return found

    def verdict(self, judge: Judge, cases: Cases, aspect: str, shrinks: bool) -> Verdict | None:
        """None when the aspect holds on every case."""
        failures = self.tally(judge, cases).failures
        if aspect not in failures:
            return None
        aspect = ANSWER if ANSWER in failures else aspect
        memo = (judge, id(cases), aspect, shrinks)
        if memo not in self._verdicts:
            failure = failures[aspect]
            if shrinks:
                failure = self._shrink(judge, failure, aspect)
            self._verdicts[memo] = self.explain(judge, failure, cases)
        return self._verdicts[memo]

    def _shrink(self, judge: Judge, failure: Failure, aspect: str) -> Failure:
        small = shrink(
            judge, self.student, failure, lambda case, run: self.finding(judge, case, run, aspect)
        )
        # The corpus's figure is the one that cost the points.
        return small._replace(finding=failure.finding) if "excess" in failure.case else small

    def explain(self, judge: Judge, failure: Failure, cases: Cases) -> Verdict:
        """`cases` is the set that the failure came from."""
        named = self.catalogue.diagnose(judge, self.student, failure, probes_for(judge, cases))
        case, run, finding = failure
        key = judge.key(case)
        text = explain(judge.check, case, run, key, finding, next(iter(named), None), *named[1:])
        text = with_snippet(text, self.module, judge.check, failure, key)
        return Verdict(judge, failure, as_one(named), text, named)
