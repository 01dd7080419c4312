from pathlib import Path

import click

from branchmark.cli import options


@click.command("copy")
@options.assignment_id
@click.argument("questions", metavar="[QUESTION]...", nargs=-1)
@options.course
def command(id: str, questions: tuple[str, ...], course: Path | None) -> None:
    """Copy a homework's bundled questions into its own files, to change them.

    Name each by its number or its function; by default, all are copied. An upgrade no longer
    changes their tests.

    Example: branchmark copy ps2 1
    """
    from branchmark.authoring import copy_questions
    from branchmark.course import load_course
    from searchlab.text import listing

    loaded = load_course(course)
    numbers, own = copy_questions(loaded, id, questions), loaded.as_written(id)
    print(f"Copied question{'s' * (len(numbers) > 1)} {listing(list(map(str, numbers)))}.")
    print(f"Tests, samples and prose: {own.folder}\nSolutions: {own.reference}")
