from __future__ import annotations

from pathlib import Path

import click

from branchmark.cli import options
from branchmark.errors import UsageError
from searchlab.text import count, printable


@click.command("gradebook")
@click.argument("folders", metavar="BATCH_DIR...", type=options.PATH, nargs=-1, required=True)
@click.option("--out", type=options.PATH, metavar="CSV", required=True, help="The file to write.")
@click.option("--zero-missing", is_flag=True, help="Give 0, not an empty cell, for missing work.")
def command(folders: tuple[Path, ...], out: Path, zero_missing: bool) -> None:
    """Join batch folders: a row for each student, a column for each assignment.

    Beside term.csv it writes term-canvas.csv, for Import in Canvas's gradebook.

    Example: branchmark gradebook graded/* --out term.csv
    """
    from branchmark.batch.entries import OWN_NAMES
    from branchmark.batch.marks import assignment_in
    from branchmark.batch.term_gradebook import Gradebook
    from branchmark.cli.terminal import console

    if out.is_dir() or out.suffix.lower() != ".csv":
        raise UsageError(f"--out needs a file such as term.csv, but got {out}")
    if out.name.lower() in OWN_NAMES and assignment_in(out.parent):
        raise UsageError(f"--out would overwrite {out}, which `batch` wrote")
    for_canvas = out.with_name(f"{out.stem}-canvas.csv")
    # A second `gradebook graded/* --out graded/term.csv` is handed its own files too.
    own = out.resolve(), for_canvas.resolve()
    gradebook = Gradebook([path for path in folders if path.resolve() not in own], zero_missing)
    if not gradebook.columns:
        raise UsageError("give the --out folder of at least one `batch` run")
    out.parent.mkdir(parents=True, exist_ok=True)
    gradebook.write(out)
    gradebook.write_for_canvas(for_canvas)
    students, columns = gradebook.students, gradebook.columns
    lines = [f"{count(len(students), 'student')}, {count(len(columns), 'assignment')}."]
    lines += [
        f"  {column.title}: {count(sum(s.scores[n] is not None for s in students), 'score')}"
        for n, column in enumerate(columns)
    ]
    if pending := sum(student.is_pending for student in students):
        lines.append(f"No total yet for {count(pending, 'student')}: the column `note` says why.")
    lines += [*gradebook.notes, f"\nGradebook: {out}\nFor Canvas: {for_canvas}"]
    console().print(printable("\n".join(lines)), soft_wrap=True)
