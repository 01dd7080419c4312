import shlex
from pathlib import Path

import click

from branchmark.cli import options
from branchmark.errors import UsageError


@click.command("new")
@options.assignment_id
@click.argument("more", metavar="", nargs=-1)
@click.option(
    "--use",
    metavar="ASSIGNMENT/FUNCTION...",
    multiple=True,
    help="Set the bundled questions that grade these. `list` shows them.",
)
@click.option("--points", type=float, metavar="N", help="Rescale those questions to this total.")
@options.course
def command(
    id: str, more: tuple[str, ...], use: tuple[str, ...], points: float | None, course: Path | None
) -> None:
    """Add an assignment to your course: bundled questions, or a small one to make your own.

    \b
    Examples:
      branchmark new ps2 --use informed/2 lookahead/2 --points 40
      branchmark new counting --course my-course
    """
    from branchmark.authoring import add_assignment, add_homework
    from branchmark.course import load_course
    from branchmark.course.model import course_around
    from searchlab.text import count, listing

    if course is None:
        raise UsageError(
            "this folder is not a course; pass --course DIR, made by `branchmark init`"
        )
    if not use and (more or points is not None):
        raise UsageError(f"{repr(more[0]) if more else '--points'} goes with --use")
    if more and len(use) > 1:
        raise UsageError("the order is unclear: give --use once, or once for each question")
    loaded = load_course(course)
    made = add_homework(loaded, id, [*use, *more], points) if use else add_assignment(loaded, id)
    for question in made.questions if use else ():
        worth = count(question.points or 0, "point")
        print(f"{question.number}. {question.title} ({worth}): {', '.join(question.functions)}")
    if use and made.settings.given:
        print(f"The stub gives students {listing(made.settings.given)}.")
    own = made.original or made
    print(f"Wrote {own.folder}\nWrote {own.reference}\nWrote {own.template}")
    is_inside = course_around(Path.cwd()) == loaded.root
    print(
        f"Next: branchmark audit {id}" + f" --course {shlex.quote(str(course))}" * (not is_inside)
    )
