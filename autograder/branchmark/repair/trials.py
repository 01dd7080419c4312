"""Tries changed copies of a student's code in one confined worker, on the likeliest cases first."""

from __future__ import annotations

import time
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from branchmark.course import Assignment
from branchmark.debug.in_process import reference_runner
from branchmark.debug.replaying import Replayer, Subject, stored_subject
from branchmark.judging.base import Judge
from branchmark.judging.examiner import Examiner
from branchmark.results import TestResult
from branchmark.suite.dry_run import Plan
from searchlab.checking.base import ANSWER, SOUNDNESS, Case
from searchlab.harness import variants
from searchlab.harness.runs import Call, Oracle, Run, Runner
from searchlab.harness.student import Student
from searchlab.interfaces.student import AdaptedStudent, adapted_call, name_in
from searchlab.viewer.watching import wrapped

# Many candidates never stop, so each gets only some times the reference's steps and seconds.
_ROOM, _SPARE_STEPS, _SPARE_SECONDS = 12, 100, 0.02


@dataclass
class Variant:
    """Runs `source` in place of the student's file."""

    student: Student
    source: str
    # Tighter limits than the assignment's, or 0 for none.
    steps: int = 0
    seconds: float = 0.0

    def __post_init__(self) -> None:
        # A check that sets its own time limits works them out from these.
        self.limits = self.student.limits

    def run(self, call: Call, oracle: Oracle | None = None) -> Run:
        self.student.forgive()
        if isinstance(self.student, AdaptedStudent):
            # The adapter goes around the changed function, so it must be the inner driver.
            name = name_in(self.student, call.function)
            call = adapted_call(call, self.student.bridge, name, self.student.path)
        options = {"module": self.student.path.stem, "function": call.function}
        call = wrapped(call, variants.DRIVER, source=self.source, seconds=self.seconds, **options)
        nodes = min(call.node_factor, self.steps / self.limits.nodes or call.node_factor)
        return Student.run(self.student, call._replace(fresh=False, node_factor=nodes), oracle)


@dataclass(eq=False)
class Hurdle:
    """A case that a repair must pass."""

    judge: Judge
    case: Case
    aspects: Collection[str]
    reference: Runner
    # How long its last run took.
    seconds: float = 0.0

    @cached_property
    def _key(self) -> Any:
        return self.judge.key(self.case)

    @cached_property
    def _room(self) -> tuple[int, float]:
        if self.judge.check.is_timed(self.case):
            return 0, 0.0
        started = time.process_time()
        steps = len(self.judge.check.run(self.reference, self.case).steps)
        seconds = time.process_time() - started
        return _ROOM * steps + _SPARE_STEPS, _ROOM * seconds + _SPARE_SECONDS

    def stops(self, student: Student, source: str) -> bool:
        variant, key = Variant(student, source, *self._room), self._key
        started = time.monotonic()
        found = self.judge.check.failures(self.case, self.judge.check.run(variant, self.case), key)
        self.seconds = time.monotonic() - started
        return any(aspect in found for aspect in self.aspects)


class Trials:
    def __init__(
        self, assignment: Assignment, student: Student, plans: Sequence[Plan], seed: str
    ) -> None:
        self.assignment, self.student, self.seed = assignment, student, seed
        self.plans = sorted(plans, key=lambda plan: plan.spec.suite != "visible")
        self._reference = reference_runner(assignment)
        # Each stopped an earlier candidate. The latest to do so comes first.
        self.hurdles: list[Hurdle] = []

    def start_from(self, failures: Sequence[TestResult]) -> list[int]:
        """Makes hurdles of the failed cases. Gives the line of the first wrong decision, if any."""
        plans = {plan.spec.number: plan for plan in self.plans}
        stored = [(plans[test.number], stored_subject(self.plans, test)) for test in failures]
        subjects = [(plan, subject) for plan, subject in stored if subject]
        self.hurdles += [self.hurdle(plan, s.judge, s.case) for plan, s in subjects]
        return self._suspects(subjects[0][1]) if subjects else []

    def _suspects(self, subject: Subject) -> list[int]:
        replayer = Replayer(self.assignment, self.student)
        timeline = replayer.timeline(replayer.replay(subject))
        shown = "" if timeline.wrong is None else timeline.moments[timeline.wrong].where
        # Where no line is known to be at fault, the one that shows the fault is still a lead.
        name, _, line = (timeline.marked or shown).rpartition(":")
        return [int(line)] if name == self.student.path.name and line.isdecimal() else []

    def hurdle(self, plan: Plan, judge: Judge, case: Case) -> Hurdle:
        aspects = [plan.spec.aspect or ANSWER] + [SOUNDNESS] * plan.spec.in_proportion
        return Hurdle(judge, case, aspects, self._reference)

    def clears_hurdles(self, source: str) -> bool:
        for place, hurdle in enumerate(self.hurdles):
            if hurdle.stops(self.student, source):
                self.hurdles.insert(0, self.hurdles.pop(place))
                return False
        return True

    def passes_checks(self, source: str) -> bool:
        """Runs all that the function's tests check. A case that fails becomes a hurdle."""
        examiner = Examiner(self.assignment, Variant(self.student, source), self.seed)
        for plan in self.plans:
            for judge, cases in plan.checks if plan.complete else ():
                failures = examiner.tally(judge, cases).failures
                for aspect in self.hurdle(plan, judge, None).aspects:
                    if aspect in failures:
                        self.hurdles.insert(0, self.hurdle(plan, judge, failures[aspect].case))
                        return False
        return True

    def listed_cases(self, most: int) -> list[Hurdle]:
        """Some of the cases that the suites list, to measure how nearly right a variant is."""
        hurdles = [
            self.hurdle(plan, judge, case)
            for plan in self.plans
            for judge, cases in plan.checks
            if isinstance(cases, Sequence)
            for case in cases
        ]
        return hurdles[:: len(hurdles) // most + 1]
