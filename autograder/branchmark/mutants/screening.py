"""Finds the first test on which a submission loses points, without explaining the failure."""

from __future__ import annotations

from collections.abc import Collection
from functools import cache

from branchmark.course import Assignment
from branchmark.errors import GraderFault
from branchmark.intake import open_submission
from branchmark.judging.examiner import Examiner
from branchmark.results import Results
from branchmark.sandbox import open_student
from branchmark.suite.declared_tests import Spec
from branchmark.suite.dry_run import survey
from branchmark.suite.scoring import Scorer
from branchmark.suite.session import run_suites
from searchlab.checking.base import SOUNDNESS
from searchlab.harness.student import Student

_plans = cache(survey)


class _SomeTests(Scorer):
    def __init__(self, assignment: Assignment, student: Student, numbers: Collection[str]) -> None:
        seed = assignment.course.settings.seed
        super().__init__(assignment, student, seed, Results(assignment.id), lambda: None)
        self._numbers = numbers

    def plan(self, specs: list[Spec]) -> list[Spec]:
        return super().plan([spec for spec in specs if spec.number in self._numbers])


def first_loss(assignment: Assignment, source: str, functions: Collection[str]) -> str | None:
    """The number of a test that costs it points, or None if it earns them all."""
    plans = [p for p in _plans(assignment) if p.spec.function in functions and p.spec.points]
    with (
        assignment.as_submission(source) as path,
        open_submission(path, assignment.filename) as submission,
        open_student(assignment, submission) as student,
    ):
        examiner = Examiner(assignment, student, assignment.course.settings.seed)
        # Most fail a visible test, and those are the quickest.
        for plan in sorted(plans, key=lambda plan: plan.spec.suite != "visible"):
            for judge, cases in plan.checks if plan.complete else ():
                tally, aspect = examiner.tally(judge, cases), plan.spec.aspect
                is_lucky = plan.spec.in_proportion and SOUNDNESS in tally.failures
                if aspect in tally.failures or is_lucky:
                    return plan.spec.number
        # A test with code of its own can only be run by pytest.
        rest = {plan.spec.number for plan in plans if not plan.complete}
        if not rest:
            return None
        scorer = _SomeTests(assignment, student, rest)
        run_suites(scorer)
    if scorer.results.grader_fault:
        raise GraderFault(scorer.results.grader_fault)
    return next((test.number for test in scorer.results.tests if test.score < test.max_score), None)
