from pathlib import Path

import click

from branchmark.cli import interfaces, options


@click.command("build")
@options.assignment_ids
@options.out
@interfaces.option
@options.course
def command(ids: tuple[str, ...], out: Path, interface: str | None, course: Path | None) -> None:
    """Build the Gradescope zip, the student zip and the handout of each assignment.

    Example: branchmark build adversarial --out dist
    """
    from branchmark.build.page import page_name
    from branchmark.build.zips import build
    from branchmark.course import load_course
    from branchmark.course.settings import CourseSettings

    loaded = load_course(course)
    for assignment in [interfaces.chosen(one, interface) for one in loaded.assignments(ids)]:
        print(*build(assignment, out), out / page_name(assignment), sep="\n")
    if loaded.settings.seed == CourseSettings().seed:
        click.echo(
            "branchmark: warning: the seed is the public one, so anyone can work out the hidden"
            " cases. `branchmark init DIR` makes a course with a secret seed.",
            err=True,
        )
