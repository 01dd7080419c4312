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
    from branchmark.course.settings import CourseSettings

    loaded = load_course(course)
    for assignment in loaded.assignments(ids):
        print(*build(assignment, out), sep="\n")
    if loaded.settings.seed == CourseSettings().seed:
        click.echo(
            "branchmark: warning: the seed is the public one, so anyone can work out the hidden"
            " cases. `branchmark init DIR` makes a course with a secret seed.",
            err=True,
        )
