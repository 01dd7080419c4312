"""The cost of grading each reference, in one-test pytest runs."""

from __future__ import annotations

from collections.abc import Iterator

from benchmarks.measuring import BRANCHMARK, Figure, in_pytest_runs
from branchmark.course import load_course


def figures() -> Iterator[Figure]:
    for assignment in load_course().assignments():
        id = assignment.id
        # Othello plays whole games, and has only to fit Gradescope's limits.
        runs, megabytes, repeats = {"adversarial": (7, 200, 9), "othello": (None, 768, 1)}.get(
            id, (20, 300, 3)
        )
        cost = in_pytest_runs([*BRANCHMARK, "grade", id, assignment.reference], repeats)
        yield Figure(f"grade {id}, CPU", cost.cpu, at_most=runs)
        yield Figure(f"grade {id}, wall", cost.wall, at_most=runs)
        yield Figure(f"grade {id}, memory", cost.megabytes, "MB", at_most=megabytes)
