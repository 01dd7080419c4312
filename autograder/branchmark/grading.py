"""Grades one submission."""

from __future__ import annotations

import contextlib
import time
import traceback
from collections.abc import Collection, Iterable
from math import inf
from pathlib import Path

from branchmark.course import Assignment
from branchmark.errors import BranchmarkError, GraderFault
from branchmark.gradescope import Metadata
from branchmark.gradescope.keeping import to_publish
from branchmark.gradescope.policy import apply_late_penalty, count_attempt, seed_for
from branchmark.intake import check_exists
from branchmark.intake.work import open_work
from branchmark.results import Results, read_results
from branchmark.sandbox import confinement_of, interpreter_for, open_student


def grade(
    assignment: Assignment,
    given: Path,
    results_path: Path | None = None,
    *,
    functions: Collection[str] | None = None,
    student: str | None = None,
    metadata: Metadata | None = None,
    private: Iterable[Path] = (),
    hosted: bool = False,
) -> Results:
    """Grades a file, folder or zip. `results_path` holds valid results at every moment.

    `functions` runs only those functions' tests. `student` seeds the cases, if the assignment
    asks for that. `private` is what the submission must not read, beside the course.
    `total_seconds` limits the time that its code uses, and, if `hosted`, the wall time too.

    A fault of the grader's own is not raised, but recorded in `Results.grader_fault`, and it leaves
    an earlier mark in `results_path` alone. pytest runs in this process, so use one thread.
    """
    check_exists(given)
    interpreter_for(assignment)  # Refuses a Python that is too old, before anything is written.
    run = _Grading(assignment, metadata or Metadata(), results_path)
    run.save()
    try:
        what_is_left = count_attempt(assignment.settings.attempts, run.metadata, run.results)
        if run.results.over_limit:
            run.turn_away()
        else:
            run.test(given, functions, student, private, hosted)
        if what_is_left and not run.results.grader_fault:
            run.results.notes.append(what_is_left)
    except Exception as error:
        if isinstance(error, BranchmarkError) and not isinstance(error, GraderFault):
            raise
        run.results.grader_fault = traceback.format_exc()
    run.results.finished = True
    return run.save()


class _Grading:
    """pytest is imported late, so that there are results before its slow import, or its failure."""

    def __init__(self, assignment: Assignment, metadata: Metadata, path: Path | None) -> None:
        self.assignment, self.metadata, self.path = assignment, metadata, path
        self.started = time.monotonic()
        self.results = Results(assignment.id)
        self._replaces_mark = False
        with contextlib.suppress(BranchmarkError):
            self._replaces_mark = path is not None and read_results(path).is_mark

    def save(self) -> Results:
        self.results.seconds = time.monotonic() - self.started
        published = to_publish(self.results, self.metadata)
        if self.path and (published.is_mark or not self._replaces_mark):
            published.write(self.path)
        return published

    def turn_away(self) -> None:
        from branchmark.suite.scoring import list_tests

        self.results.tests = list_tests(self.assignment, "Not run: no attempts were left.")

    def test(
        self,
        given: Path,
        functions: Collection[str] | None,
        name: str | None,
        private: Iterable[Path],
        hosted: bool,
    ) -> None:
        from branchmark.suite.scoring import Scorer
        from branchmark.suite.session import run_suites

        assignment, results, settings = self.assignment, self.results, self.assignment.settings
        apply_late_penalty(settings.late, self.metadata, results)
        seed = seed_for(settings, assignment.course.settings.seed, name, self.metadata)
        deadline = self.started + settings.limits.total_seconds if hosted else inf
        private = [*private, *filter(None, [self.path])]
        with (
            open_work(assignment, given) as submission,
            open_student(assignment, submission, deadline, private, timed=True) as student,
        ):
            results.problem = submission.problem
            results.notes += submission.notes
            results.warnings += filter(None, [interpreter_for(assignment).warning])

            def record() -> None:
                if results.confinement is None and (found := confinement_of(student)):
                    results.confinement = found.to_json()
                    results.warnings += filter(None, [found.warning()])
                self.save()

            run_suites(Scorer(assignment, student, seed, results, record, functions))
