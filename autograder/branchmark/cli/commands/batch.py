from __future__ import annotations

from pathlib import Path

import click

from branchmark.cli import classwide, interfaces, options
from branchmark.errors import GraderFault, UsageError
from searchlab.text import count, printable


@click.command("batch")
@options.assignment_id
@classwide.export
@options.out
@options.jobs
@classwide.scheduler
@classwide.unprotected
@click.option("--fresh", is_flag=True, help="Grade everything again, even if nothing has changed.")
@click.option("--due", metavar="TIME", help="For the late penalty, as 2030-01-31T23:59-05:00.")
@click.option(
    "--roster",
    type=options.PATH,
    metavar="CSV",
    help="The class: Gradescope's or Canvas's roster, or a sheet of names, IDs or emails.",
)
@click.option(
    "--adjustments",
    type=options.PATH,
    metavar="CSV",
    help="Extensions and regrades: student, and any of due, score, Q1, Q2... and reason.",
)
@click.option(
    "--forget",
    type=click.Choice(["roster", "adjustments", "due", "canvas-column"]),
    multiple=True,
    help="Drop what the folder has kept of this option. May be repeated.",
)
@click.option("--canvas-column", metavar="TITLE", help="The assignment's title in Canvas.")
@click.option("--no-similarity", is_flag=True, help="Do not compare the submissions.")
@click.option(
    "--known",
    type=options.PATH,
    multiple=True,
    metavar="PATH",
    help="Also compare with this code, such as last term's export. May be repeated.",
)
@click.option(
    "--repair", is_flag=True, help="For staff: search for a small edit that mends each function."
)
@options.repair_seconds(20)
@click.option(
    "--share-repairs", is_flag=True, help="With --repair: put each edit in the student's feedback."
)
@interfaces.option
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
    roster: Path | None,
    adjustments: Path | None,
    forget: tuple[str, ...],
    canvas_column: str | None,
    no_similarity: bool,
    known: tuple[Path, ...],
    repair: bool,
    repair_seconds: int,
    share_repairs: bool,
    interface: str | None,
    course: Path | None,
) -> None:
    """Grade a class: a Gradescope export, a Canvas download, or a folder of submissions.

    Writes grades.csv, canvas.csv, report.html and a folder for each submission. Run it again
    with the same --out to resume, or to regrade and see whose score moves. The folder keeps the
    roster and the adjustments, and with them --due and --canvas-column.

    \b
    Examples:
      branchmark batch adversarial submissions.zip --out graded
      branchmark batch adversarial submissions.zip --out graded --roster roster.csv
    """
    from branchmark.batch.class_report import write_report
    from branchmark.batch.exports import open_export
    from branchmark.batch.grading_run import Marking
    from branchmark.batch.locking import only_run_in
    from branchmark.batch.marks import GRADER_FAULT, Ledger, assignment_in
    from branchmark.batch.repairing import Repairing
    from branchmark.batch.summary import summary
    from branchmark.batch.term import Term
    from branchmark.cli.terminal import console
    from branchmark.copies.sources import read_known
    from branchmark.course import load_course
    from branchmark.pool.packing import pack_assignment
    from branchmark.pool.workers import Workers

    assignment = interfaces.chosen(load_course(course).assignment(id), interface)
    terminal = console()
    if out.resolve() == export.resolve() or out.is_file():
        raise UsageError(f"--out needs a folder of its own, but got {out}")
    if known and no_similarity:
        raise UsageError("--known has no effect with --no-similarity")
    options.check_repair_seconds(repair)
    if share_repairs and not repair:
        raise UsageError("--share-repairs goes with --repair")
    if (other := assignment_in(out)) not in (None, id):
        raise UsageError(f"{out} holds the grades of '{other}'; use another --out")
    term = Term(assignment, out, roster, adjustments, due, canvas_column, forget)
    sources = read_known(known, assignment, export)
    private = (export.resolve(), out.resolve())
    workers = Workers(pack_assignment(assignment), jobs, scheduler, unprotected, private)
    with open_export(export, assignment.filename) as opened:
        for entry in opened.entries:
            if (out / entry.id).resolve() == export.resolve():
                raise UsageError(f"the results of {entry.id} would land in {export}; move --out")
        term.enrol(opened.entries)
        # Up to here, nothing has been written.
        click.get_current_context().with_resource(only_run_in(out))
        ledger = Ledger(out, id)
        term.keep()
        terminal.print(f"{count(len(opened.entries), 'submission')} in a {opened.kind}.")
        marking = Marking(assignment, workers, out, term.due, fresh)
        repairing = Repairing(assignment, workers, out, repair_seconds * repair, fresh)
        try:
            with classwide.progress_bar("Grading") as show:
                computed = marking.run(opened.entries, show)
            with classwide.progress_bar("Searching for repairs") as show:
                repairs = repairing.run(computed, show)
        except KeyboardInterrupt:
            terminal.print("Stopped. What was graded is kept: run this again to resume.")
            raise
        marks = term.final_marks(computed)
        if share_repairs:
            repairing.share([*computed, *marks])
        changes = ledger.changes(marks) if ledger.earlier else None
        warnings = [*opened.notes, *marking.warnings, *sources.notes, *term.warnings]
        warnings += repairing.warnings
        term.write_sheets(marks, changes)
        compare = not no_similarity
        write_report(
            out, assignment, marks, changes or [], warnings, compare, sources.sources, repairs
        )
    ledger.save(marks)
    lines = [*term.reminders, *warnings, *summary(marks, marking.reused, changes)]
    lines += repairing.summary(share_repairs)
    lines.append(f"\nGrades: {out / 'grades.csv'}\nReport: {out / 'report.html'}")
    terminal.print(printable("\n".join(lines)), soft_wrap=True)
    if faults := sum(mark.status == GRADER_FAULT for mark in computed):
        raise GraderFault(
            f"the grader failed on {count(faults, 'submission')}; run this again to retry"
        )
