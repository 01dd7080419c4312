from pathlib import Path

import click

from branchmark.cli import options


@click.command("init")
@click.argument("folder", metavar="DIR", type=options.PATH)
@options.course
def command(folder: Path, course: Path | None) -> None:
    """Copy the course out for editing, with a secret seed of its own.

    Example: branchmark init my-course
    """
    from branchmark.authoring import copy_course
    from branchmark.course import load_course
    from searchlab.text import count

    copied = copy_course(load_course(course), folder)
    print(f"Copied {count(len(copied.ids()), 'assignment')} to {folder}.")
    print("Keep it private: it holds the solutions, the hidden tests and the seed.")
    print(f"Pass --course {folder} to the other commands.")
