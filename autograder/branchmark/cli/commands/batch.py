from __future__ import annotations

from collections import Counter
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

import click

from branchmark.cli import classwide, options
from branchmark.errors import GraderFault, UsageError
from searchlab.text import count, figure, printable

if TYPE_CHECKING:
    from branchmark.batch.marks import Change, Mark
    from branchmark.course import Assignment

_MOST_LISTED = 15


@click.command("batch")
@options.assignment_id
@classwide.export
@options.out
@options.jobs
@classwide.scheduler
@classwide.unprotected
@click.option("--fresh", is_flag=True, help="Grade everything again, even if nothing has changed.")
@click.option("--due", metavar="TIME", help="For the late penalty, as 2030-01-31T23:59-05:00.")
@click.option("--canvas-column", metavar="TITLE", help="The assignment's title in Canvas.")
@click.option("--no-similarity", is_flag=True, help="Do not compare the submissions.")
@click.option(
    "--known",
    type=options.PATH,
    multiple=True,
    metavar="PATH",
    help="Also compare with this code, such as last term's export. May be repeated.",
)
@options.course
def command(
    id: str,
    export: Path,
    out: Path,
    jobs: int,
    scheduler: str | None,
    unprotected: bool,
    fresh: bool,
    due: str | None,
    canvas_column: str | None,
    no_similarity: bool,
    known: tuple[Path, ...],
    course: Path | None,
) -> None:
    """Grade a class: a Gradescope export, a Canvas download, or a folder of submissions.

    Writes grades.csv, canvas.csv, report.html and a folder for each submission. Run it again
    with the same --out to resume, or to regrade and see whose score moves.

    Example: branchmark batch adversarial submissions.zip --out graded
    """
    from branchmark.batch import gradebooks, marks
    from branchmark.batch.class_report import write_report
    from branchmark.batch.exports import open_export
    from branchmark.batch.grading_run import Marking
    from branchmark.cli.terminal import console
    from branchmark.copies.sources import read_known
    from branchmark.course import load_course
    from branchmark.pool.packing import pack_assignment
    from branchmark.pool.workers import Workers

    assignment, terminal = load_course(course).assignment(id), console()
    due_date = _due_date(assignment, due)
    if out.resolve() == export.resolve() or out.is_file():
        raise UsageError(f"--out needs a folder of its own, but got {out}")
    if known and no_similarity:
        raise UsageError("--known has no effect with --no-similarity")
    sources = read_known(known, assignment, export)
    ledger = marks.Ledger(out, id)
    private = (export.resolve(), out.resolve())
    workers = Workers(pack_assignment(assignment), jobs, scheduler, unprotected, private)
    with open_export(export, assignment.filename) as opened:
        for entry in opened.entries:
            if (out / entry.id).resolve() == export.resolve():
                raise UsageError(f"the results of {entry.id} would land in {export}; move --out")
        terminal.print(f"{count(len(opened.entries), 'submission')} in a {opened.kind}.")
        marking = Marking(assignment, workers, out, due_date, fresh)
        try:
            with classwide.progress_bar("Grading") as show:
                marked = marking.run(opened.entries, show)
        except KeyboardInterrupt:
            terminal.print("Stopped. What was graded is kept: run this again to resume.")
            raise
        changes, warnings = ledger.changes(marked), [*opened.notes, *marking.warnings]
        warnings += sources.notes
        if assignment.settings.late.percent_per_day and not due:
            warnings.append("No late penalty was applied: give the due date with --due.")
        gradebooks.write_grades(out / "grades.csv", assignment, marked)
        column = canvas_column or assignment.settings.title
        gradebooks.write_canvas(out / "canvas.csv", column, marked)
        if ledger.earlier:
            gradebooks.write_changes(out / "changes.csv", changes)
        write_report(out, assignment, marked, changes, warnings, not no_similarity, sources.sources)
    ledger.save(marked)
    lines = [*warnings, *_summary(marked, marking.reused)]
    lines += _moves(changes) if ledger.earlier else []
    lines.append(f"\nGrades: {out / 'grades.csv'}\nReport: {out / 'report.html'}")
    terminal.print(printable("\n".join(lines)), soft_wrap=True)
    if faults := sum(mark.status == marks.GRADER_FAULT for mark in marked):
        raise GraderFault(
            f"the grader failed on {count(faults, 'submission')}; run this again to retry"
        )


def _due_date(assignment: Assignment, text: str | None) -> datetime | None:
    from branchmark.gradescope.metadata import parse_time

    if text is None:
        return None
    if not assignment.settings.late.percent_per_day:
        raise UsageError("--due has no effect: assignment.toml sets no late.percent_per_day")
    if (due := parse_time(text)) is None:
        raise UsageError(f"--due needs a time and its zone, as 2030-01-31T23:59-05:00, not {text}")
    return due


def _summary(marks: list[Mark], reused: int) -> list[str]:
    from branchmark.batch.gradebooks import full_marks
    from branchmark.batch.marks import GRADED, GRADER_FAULT

    statuses = Counter(mark.status for mark in marks)
    totals = ", ".join(
        count(number, status) if status == GRADER_FAULT else f"{number} {status}"
        for status, number in statuses.most_common()
    )
    lines = [f"{totals} ({reused} from the cache)." if reused else f"{totals}."]
    if scores := [m.score or 0 for m in marks if m.status == GRADED for _ in m.entry.people]:
        mean = figure(round(sum(scores) / len(scores), 1))
        lines[0] += f" Mean score: {mean} of {figure(full_marks(marks) or 0)}."
    flagged = [f"  {m.entry.id}: {' '.join(m.notes)}" for m in marks if m.status != GRADED]
    return lines + _first(flagged, "grades.csv")


def _moves(changes: list[Change]) -> list[str]:
    if not changes:
        return ["No score has moved since the last run."]
    rows = [
        f"  {change.points:>+7g}  {change.mark.entry.name}:"
        f" {figure(change.earlier.score)} to {figure(change.mark.score or 0)}"
        for change in changes
    ]
    return [f"{count(len(rows), 'score')} moved since the last run:", *_first(rows, "changes.csv")]


def _first(rows: list[str], where: str) -> list[str]:
    more = len(rows) - _MOST_LISTED
    return rows if more <= 0 else [*rows[:_MOST_LISTED], f"  and {more} more, in {where}"]
