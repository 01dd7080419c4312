from pathlib import Path

import click

from branchmark.cli import options


@click.command("build")
@options.assignment_ids
@options.out
@options.course
def command(ids: tuple[str, ...], out: Path, course: Path | None) -> None:
    """Build the Gradescope zip and the student zip of each assignment.

    Example: branchmark build adversarial --out dist
    """
    from branchmark.build.zips import build
    from branchmark.course import load_course

    for assignment in load_course(course).assignments(ids):
        print(*build(assignment, out), sep="\n")
