"""Finds the first test on which a submission loses points, without explaining the failure."""

from __future__ import annotations

import tempfile
from collections.abc import Collection
from functools import cache
from pathlib import Path

from branchmark.course import Assignment
from branchmark.errors import GraderFault
from branchmark.grading import grade
from branchmark.intake import open_submission
from branchmark.judges.examiner import Examiner
from branchmark.sandbox import open_student
from branchmark.suite.survey import survey

_plans = cache(survey)


def first_loss(assignment: Assignment, source: str, functions: Collection[str]) -> str | None:
    """The number of a test that costs it points, or None if it earns them all."""
    plans = [p for p in _plans(assignment) if p.spec.function in functions and p.spec.points]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, assignment.filename)
        path.write_text(source, encoding="utf-8")
        with (
            open_submission(path, assignment.filename) as submission,
            open_student(assignment, submission) as student,
        ):
            examiner = Examiner(assignment, student, assignment.course.settings.seed)
            # Most fail a visible test, and those are the quickest.
            for plan in sorted(plans, key=lambda plan: plan.spec.suite != "visible"):
                for judge, cases in plan.checks if plan.complete else ():
                    if plan.spec.aspect in examiner.tally(judge, cases).failures:
                        return plan.spec.number
        # A test with code of its own can only be run by pytest.
        rest = {plan.spec.function for plan in plans if not plan.complete}
        if not rest:
            return None
        results = grade(assignment, path, functions=rest)
    if results.grader_fault:
        raise GraderFault(results.grader_fault)
    return next((test.number for test in results.tests if test.score < test.max_score), None)
