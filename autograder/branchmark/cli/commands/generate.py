from pathlib import Path

import click

from branchmark.cli import options


@click.command("generate")
@options.assignment_ids
@options.course
def command(ids: tuple[str, ...], course: Path | None) -> None:
    """Rewrite the stubs, the figures in the handouts, and the solutions of homeworks.

    Example: branchmark generate --course my-course
    """
    from branchmark.build.generated import generate
    from branchmark.course import load_course

    assignments = load_course(course).assignments(ids)
    changed = [f"Wrote {path}" for assignment in assignments for path in generate(assignment)]
    print("\n".join(changed) or "Everything is up to date.")
