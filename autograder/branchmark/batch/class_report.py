"""Puts report.html together from the marks, and from the results on disk."""

from __future__ import annotations

import statistics
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from branchmark.batch.attention import concerns
from branchmark.batch.entries import Entry
from branchmark.batch.gradebooks import full_marks
from branchmark.batch.grading_run import RESULTS
from branchmark.batch.marks import GRADED, Change, Mark
from branchmark.copies.matching import Copies, find_copies
from branchmark.copies.sources import Source, published_sources
from branchmark.course import Assignment
from branchmark.course.staff_code import put_modules_away
from branchmark.intake.work import open_work
from branchmark.reports import similarity
from branchmark.reports.findings import Author, Findings
from branchmark.reports.pages import write_page
from branchmark.reports.repairs import ClassRepairs
from branchmark.results import read_results
from branchmark.text_files import read_text
from searchlab.text import figure

_BANDS = 10


class Band(NamedTuple):
    label: str
    students: int


def write_report(
    out: Path,
    assignment: Assignment,
    marks: list[Mark],
    changes: list[Change],
    warnings: list[str],
    compare: bool,
    known: Sequence[Source] = (),
    repairs: ClassRepairs | None = None,
) -> None:
    """The export must still be open, if submissions are to be compared."""
    findings, graded = Findings(assignment), [mark for mark in marks if mark.status == GRADED]
    # A group may have a mark for each member, but it has one submission.
    entries = list({m.entry.id: (m.computed or m).entry for m in graded}.values())
    for entry in entries:
        findings.add(_author(entry), read_results(out / entry.id / RESULTS))
    scores = [mark.score or 0 for mark in graded for _ in mark.entry.people]
    total = full_marks(marks) or 0
    can_compare = compare and similarity.is_available()
    leads, copies = _leads(assignment, entries, known) if can_compare else (None, None)
    write_page(
        out / "report.html",
        "class.html",
        title=assignment.settings.title,
        marks=marks,
        concerns=concerns(marks),
        adjusted=[mark for mark in marks if mark.adjusted],
        changes=changes,
        warnings=warnings,
        findings=findings,
        total=total,
        mean=statistics.fmean(scores or [0]),
        median=statistics.median(scores or [0]),
        bands=distribution(scores, total),
        compare=compare,
        leads=leads,
        copies=copies,
        repairs=repairs,
        threshold=similarity.THRESHOLD,
    )


def distribution(scores: list[float], total: float) -> list[Band]:
    """Each band is labelled with its lowest score. Full marks are a band of their own."""
    counts = [0] * (_BANDS + 1)
    for score in scores:
        counts[min(int(round(_BANDS * score / (total or 1), 6)), _BANDS)] += 1
    return [Band(figure(round(total * n / _BANDS, 1)), size) for n, size in enumerate(counts)]


def _author(entry: Entry) -> Author:
    return Author(entry.id, entry.name, len(entry.people))


def _leads(
    assignment: Assignment, entries: list[Entry], known: Sequence[Source]
) -> tuple[similarity.Leads, Copies]:
    by_author = {_author(entry): entry for entry in entries}

    def source_of(author: Author) -> str:
        with (
            by_author[author].upload().unpacked() as given,
            open_work(assignment, given) as submission,
        ):
            return read_text(submission.path) if submission.path else ""

    stub = read_text(assignment.template) if assignment.template.is_file() else ""
    compared = list(by_author), source_of, stub
    sources = [*published_sources(assignment), *known]
    put_modules_away()
    return similarity.find_leads(*compared), find_copies(*compared, sources)
