"""Grades an assignment's mutants and mixtures, and says which were judged wrongly."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from branchmark.audit import in_parallel
from branchmark.course import Assignment
from branchmark.errors import CourseError
from branchmark.mutants.making import Mutant, mutants_of
from branchmark.mutants.screening import first_loss
from branchmark.mutants.styles import Mixture, mixtures_of
from branchmark.mutants.survivors import read_survivors
from branchmark.text_files import read_text

# Told how many submissions have been graded, and of how many.
Progress = Callable[[int, int], None]


class MutantReport(NamedTuple):
    total: int
    # Each mutant that kept full marks, with the author's reason if there is one.
    survivors: list[tuple[Mutant, str | None]]


class StyleReport(NamedTuple):
    total: int
    # Each mixture that lost points, with the number of the test.
    rejected: list[tuple[Mixture, str]]


def grade_mutants(
    assignment: Assignment, jobs: int, within: Collection[str], show: Progress
) -> MutantReport:
    """`within` limits the mutants to those top-level names."""
    excuses = read_survivors(assignment)
    mutants = [
        m for m in mutants_of(assignment, excuses.tuning) if not within or m.within in within
    ]
    # Otherwise every mutant would count as caught.
    functions = {name for mutant in mutants for name in mutant.functions}
    if lost := first_loss(assignment, read_text(assignment.reference), functions):
        raise CourseError(f"the reference of {assignment.id} itself fails test {lost}")
    losses = _losses(assignment, mutants, jobs, show)
    kept = [mutant for mutant, loss in zip(mutants, losses) if loss is None]
    return MutantReport(len(mutants), [(mutant, excuses.reason(mutant)) for mutant in kept])


def grade_styles(assignment: Assignment, jobs: int, count: int, show: Progress) -> StyleReport:
    mixtures = mixtures_of(assignment, count)
    losses = _losses(assignment, mixtures, jobs, show)
    return StyleReport(len(mixtures), [(m, loss) for m, loss in zip(mixtures, losses) if loss])


def _losses(
    assignment: Assignment, submissions: Sequence[Mutant | Mixture], jobs: int, show: Progress
) -> list[str | None]:
    work = [(assignment, each.source, each.functions) for each in submissions]
    losses = []
    for loss in in_parallel(_screen, work, jobs):
        losses.append(loss)
        show(len(losses), len(work))
    return losses


def _screen(job: tuple[Assignment, str, list[str]]) -> str | None:
    return first_loss(*job)
