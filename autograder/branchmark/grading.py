"""Grades one submission."""

from __future__ import annotations

import time
import traceback
from collections.abc import Collection
from pathlib import Path

from branchmark.course import Assignment
from branchmark.errors import BranchmarkError, GraderFault
from branchmark.intake import open_submission
from branchmark.results import Results
from branchmark.sandbox import open_student
from branchmark.suite.scoring import Scorer
from branchmark.suite.session import run_suites


def grade(
    assignment: Assignment,
    given: Path,
    results_path: Path | None = None,
    *,
    functions: Collection[str] | None = None,
) -> Results:
    """Grades a file, folder or zip. `results_path` holds valid results at every moment.

    `functions` runs only those functions' tests. A fault of the grader's own is not raised, but
    recorded in `Results.grader_fault`. pytest runs in this process, so call it from one thread.
    """
    started = time.monotonic()
    results = Results(assignment.id)

    def save() -> None:
        results.seconds = time.monotonic() - started
        if results_path:
            results.write(results_path)

    deadline = started + assignment.settings.limits.total_seconds
    try:
        with (
            open_submission(given, assignment.filename) as submission,
            open_student(assignment, submission, deadline) as student,
        ):
            results.notes += submission.notes
            save()
            seed = assignment.course.settings.seed
            run_suites(Scorer(assignment, student, seed, results, save, functions))
    except Exception as error:
        if isinstance(error, BranchmarkError) and not isinstance(error, GraderFault):
            raise
        results.grader_fault = traceback.format_exc()
    results.finished = True
    save()
    return results
