"""Opens a submission as a `Student`, under the assignment's limits."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from branchmark.course import Assignment
from branchmark.errors import MissingExtra
from branchmark.intake import Submission
from searchlab.harness.process import Launcher, MissingPackage
from searchlab.harness.runs import Cause, Fault
from searchlab.harness.student import Student


@contextmanager
def open_student(
    assignment: Assignment, submission: Submission, deadline: float = float("inf")
) -> Iterator[Student]:
    """`deadline` is a reading of `time.monotonic()`, after which nothing more is run."""
    try:
        launcher = Launcher(assignment.settings.requires)
    except MissingPackage as error:
        raise MissingExtra(str(error), f"the assignment '{assignment.id}'") from error
    path = submission.path or Path(assignment.filename)
    with Student(path, assignment.settings.limits, launcher, deadline) as student:
        if submission.path is None:
            student.unloadable = Fault(Cause.UNLOADABLE, submission.problem)
        yield student
