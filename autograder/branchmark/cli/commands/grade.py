from pathlib import Path

import click

from branchmark.cli import interfaces, options
from branchmark.errors import GraderFault, UsageError


@click.command("grade")
@options.assignment_id
@options.submission
@click.option("--results", type=options.PATH, metavar="FILE", help="Write Gradescope's JSON here.")
@interfaces.option
@options.course
def command(
    id: str, submission: Path, results: Path | None, interface: str | None, course: Path | None
) -> None:
    """Grade one submission: a file, folder or zip.

    Example: branchmark grade adversarial adversarial.py --results results.json
    """
    from branchmark.cli.terminal import print_results
    from branchmark.course import load_course
    from branchmark.grading import grade
    from branchmark.results import read_results

    assignment = interfaces.chosen(load_course(course).assignment(id), interface)
    if results:
        if (
            results.exists() and not results.is_file()
        ) or results.resolve() == submission.resolve():
            raise UsageError(f"--results needs a file of its own, but got {results}")
        results.parent.mkdir(parents=True, exist_ok=True)
    graded = grade(assignment, submission, results)
    print_results(graded)
    if graded.problem or all(test.fault == "missing" for test in graded.tests):
        interfaces.explain_misfit(assignment, submission)
    for warning in graded.warnings:
        click.echo(f"branchmark: warning: {warning}", err=True)
    if graded.grader_fault:
        kept = f" ({results} is as it was)" if results and read_results(results).is_mark else ""
        raise GraderFault(f"the grader failed{kept}: {graded.grader_fault}")
