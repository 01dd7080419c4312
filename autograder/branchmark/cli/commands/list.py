from pathlib import Path

import click

from branchmark.cli import options


@click.command("list")
@options.course
def command(course: Path | None) -> None:
    """List the course's assignments.

    Example: branchmark list --course my-course
    """
    from branchmark.cli.terminal import console, table
    from branchmark.course import load_course

    listing = table("ID", "Title", "Students write")
    for assignment in load_course(course).assignments():
        listing.add_row(assignment.id, assignment.settings.title, ", ".join(assignment.functions))
    console().print(listing)
