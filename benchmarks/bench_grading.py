"""The cost of grading each reference, and some mistakes, in one-test pytest runs."""

from __future__ import annotations

import statistics
from collections.abc import Iterator

from benchmarks.measuring import BRANCHMARK, Cost, Figure, in_pytest_runs
from branchmark.course import Assignment, Sample, load_course, samples_of


def figures() -> Iterator[Figure]:
    for assignment in load_course().assignments():
        id = assignment.id
        # Othello plays whole games, and has only to fit Gradescope's limits.
        runs, megabytes, repeats = {"adversarial": (4, 200, 15), "othello": (None, 768, 1)}.get(
            id, (20, 300, 3)
        )
        cost = in_pytest_runs([*BRANCHMARK, "grade", id, assignment.reference], repeats)
        yield Figure(f"grade {id}, CPU", cost.cpu, at_most=runs)
        yield Figure(f"grade {id}, wall", cost.wall, at_most=runs)
        yield Figure(f"grade {id}, memory", cost.megabytes, "MB", at_most=megabytes)
        if id == "adversarial":
            yield from _weak_pruning(assignment, repeats)
            yield from _every_mistake(assignment)


def _weak_pruning(assignment: Assignment, repeats: int) -> Iterator[Figure]:
    """It runs every case, as a right one does, and is then shrunk and named as well."""
    (sample,) = (found for found in samples_of(assignment) if found.name == "no_deep_cutoffs")
    cost = _cost_of_grading(sample, repeats)
    yield Figure(f"grade {assignment.id}, pruning too little, CPU", cost.cpu, at_most=4)
    yield Figure(f"grade {assignment.id}, pruning too little, wall", cost.wall, at_most=4)


def _every_mistake(assignment: Assignment) -> Iterator[Figure]:
    costs = {own.name: _cost_of_grading(own, 3).cpu for own in samples_of(assignment) if own.slug}
    dearest = max(costs, key=costs.__getitem__)
    yield Figure(
        f"  {len(costs)} mistakes, median CPU", statistics.median(costs.values()), at_most=4
    )
    yield Figure(f"  the dearest, {dearest}", costs[dearest], at_most=4)


def _cost_of_grading(sample: Sample, repeats: int) -> Cost:
    with sample.assignment.as_submission(sample.source()) as path:
        return in_pytest_runs([*BRANCHMARK, "grade", sample.assignment.id, path], repeats)
