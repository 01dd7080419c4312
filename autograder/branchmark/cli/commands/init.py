from pathlib import Path

import click

from branchmark.cli import options


@click.command("init")
@click.argument("folder", metavar="DIR", type=options.PATH)
@click.option("--empty", is_flag=True, help="Copy no assignment: `new --use` picks questions.")
@options.course
def command(folder: Path, empty: bool, course: Path | None) -> None:
    """Start a course with a secret seed of its own: empty, or a copy to edit.

    Example: branchmark init my-course --empty
    """
    from branchmark.authoring import copy_course, empty_course
    from branchmark.course import load_course
    from searchlab.text import count

    if empty:
        empty_course(folder)
        del click.get_current_context().meta[options.COURSE_USED]
        print(f"Made an empty course in {folder}.")
    else:
        copied = copy_course(load_course(course), folder)
        print(f"Copied {count(len(copied.ids()), 'assignment')} to {folder}.")
    print("Keep it private: it holds the solutions, the hidden tests and the seed.")
    print(f"Work inside it, or pass --course {folder} to the other commands.")
