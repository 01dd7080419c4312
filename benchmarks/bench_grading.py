"""The cost of grading each reference, in one-test pytest runs."""

from __future__ import annotations

from collections.abc import Iterator

from benchmarks.measuring import BRANCHMARK, Figure, cost_of, pytest_unit
from branchmark.course import load_course


def figures() -> Iterator[Figure]:
    unit = pytest_unit()
    yield Figure("one-test pytest run, CPU", unit.cpu, "s")
    for assignment in load_course().assignments():
        runs, megabytes = (7, 200) if assignment.id == "adversarial" else (20, 300)
        cost = cost_of([*BRANCHMARK, "grade", assignment.id, assignment.reference])
        yield Figure(f"grade {assignment.id}, CPU", cost.cpu / unit.cpu, at_most=runs)
        yield Figure(f"grade {assignment.id}, wall", cost.wall / unit.wall, at_most=runs)
        yield Figure(f"grade {assignment.id}, memory", cost.megabytes, "MB", at_most=megabytes)
