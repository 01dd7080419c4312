from pathlib import Path

import click

from branchmark.cli import options


@click.command("list")
@options.course
def command(course: Path | None) -> None:
    """List the course's assignments, and the bundled questions that `new --use` takes.

    Example: branchmark list --course my-course
    """
    from branchmark.cli.terminal import console, table
    from branchmark.course import load_course
    from branchmark.course.composing.loans import needs_of
    from branchmark.course.composing.suites import weights_of
    from searchlab.text import figure

    loaded, terminal = load_course(course), console()
    listing = table("ID", "Title", "Students write")
    for assignment in map(loaded.assignment, loaded.ids()):
        listing.add_row(assignment.id, assignment.settings.title, ", ".join(assignment.functions))
    terminal.print(listing if loaded.ids() else "This course has no assignment yet.")

    usable = table("Question to --use", "Title", "Points", "Needs", numeric=("Points",))
    for source in load_course().assignments():
        weights = weights_of(source)
        for question in source.questions:
            needs = [
                f"the package {name}" if name in source.settings.requires else name
                for name in needs_of(source, question)
            ]
            uses = "\n".join(f"{source.id}/{function}" for function in question.functions)
            points = figure(sum(weights[question.number]))
            usable.add_row(uses, question.title, points, ", ".join(needs))
    terminal.print("", usable)
    terminal.print("A function that is needed, and that you do not set, is given in the stub.")
