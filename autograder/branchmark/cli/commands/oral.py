from pathlib import Path

import click

from branchmark.cli import classwide, options
from branchmark.errors import GraderFault, UsageError
from searchlab.text import count, printable

_MOST_LISTED = 15


@click.command("oral")
@options.assignment_id
@click.argument("given", metavar="SUBMISSION_OR_EXPORT", type=options.PATH)
@options.out
@click.option("--function", metavar="NAME", help="Ask everyone about this function.")
@click.option("--seed", metavar="S", help="Any text. The course's seed by default.")
@options.jobs
@classwide.scheduler
@classwide.unprotected
@options.course
def command(
    id: str,
    given: Path,
    out: Path,
    function: str | None,
    seed: str | None,
    jobs: int,
    scheduler: str | None,
    unprotected: bool,
    course: Path | None,
) -> None:
    """Write a page of questions on each student's own code, and a key.

    Writes oral.html and key.html. Every answer comes from running that student's code.

    Example: branchmark oral adversarial submissions.zip --out talks
    """
    from branchmark.course import load_course
    from branchmark.oral import sittings
    from branchmark.pool.packing import pack_assignment
    from branchmark.pool.workers import Workers
    from branchmark.worksheets.writing import check_folder, seed_warning

    assignment = load_course(course).assignment(id)
    check_folder(out, sittings.ORAL)
    if out.resolve().is_relative_to(given.resolve()):
        raise UsageError(f"--out needs a folder outside {given}")
    sittings.choices_in(assignment, function)  # Refuses before any code runs.
    seed = assignment.course.settings.seed if seed is None else seed
    private = (given.resolve(), out.resolve())
    workers = Workers(pack_assignment(assignment), jobs, scheduler, unprotected, private)
    with (
        sittings.open_entries(given, assignment.filename) as (entries, notes),
        classwide.progress_bar("Preparing") as show,
    ):
        prepared = sittings.prepare(entries, workers, seed, function, show)
    sittings.write_sittings(out, assignment.settings.title, prepared)
    bare = [each for each in prepared if not each.talk.questions]
    lines = [
        *notes,
        count(len(prepared), "student") + f", {len(bare)} without questions:" * bool(bare),
    ]
    lines[-1] += "." * (not bare)
    lines += [f"  {each.name}: {each.fault or each.talk.notes[0]}" for each in bare[:_MOST_LISTED]]
    lines += [f"  and {len(bare) - _MOST_LISTED} more, in the key"] * (len(bare) > _MOST_LISTED)
    lines += [*seed_warning(seed), f"Students: {out / sittings.ORAL}", f"Key: {out / sittings.KEY}"]
    click.echo(printable("\n".join(lines)))
    if faults := sum(bool(each.fault) for each in prepared):
        raise GraderFault(f"the grader failed on {count(faults, 'submission')}; run this again")
