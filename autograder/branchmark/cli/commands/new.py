from pathlib import Path

import click

from branchmark.cli import options
from branchmark.errors import UsageError


@click.command("new")
@options.assignment_id
@click.option(
    "--course", type=options.PATH, metavar="DIR", help="The course; this folder by default."
)
def command(id: str, course: Path | None) -> None:
    """Add a small working assignment to your course.

    Example: branchmark new counting --course my-course
    """
    from branchmark.authoring import add_assignment
    from branchmark.course import load_course

    if course is None and not Path("assignments").is_dir():
        raise UsageError(
            "this folder is not a course; pass --course DIR, made by `branchmark init`"
        )
    assignment = add_assignment(load_course(course or Path.cwd()), id)
    print(f"Wrote {assignment.folder}\nWrote {assignment.reference}\nWrote {assignment.template}")
    print(f"Next: branchmark audit {id} --course {course or '.'}")
