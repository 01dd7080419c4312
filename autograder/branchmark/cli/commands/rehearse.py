import tempfile
from pathlib import Path

import click

from branchmark.cli import options
from branchmark.errors import GraderFault, UsageError, suggest


@click.command("rehearse")
@click.argument("archive", metavar="ZIP", type=options.PATH)
@click.argument("submission", type=options.PATH, required=False)
@click.option("--sample", metavar="NAME", help="Submit this mistake sample, not the reference.")
@click.option("--brief", is_flag=True, help="Show only the score and the first failure.")
@click.option(
    "--as-student",
    type=click.Choice(["before", "after"], case_sensitive=False),
    help="Show just what a student sees, before or after marks are published.",
)
def command(
    archive: Path, submission: Path | None, sample: str | None, brief: bool, as_student: str | None
) -> None:
    """Set up an autograder zip as Gradescope would, and grade a submission with it.

    Example: branchmark rehearse dist/adversarial-autograder.zip adversarial.py
    """
    from branchmark.build.rehearsal import install, submit
    from branchmark.cli.terminal import print_as_student, print_results
    from branchmark.course import load_course, samples_of
    from branchmark.course.adapting import bridge_of, solution_of

    if sample and submission:
        raise UsageError("give a submission or --sample, not both")
    if brief and as_student:
        raise UsageError("give --brief or --as-student, not both")
    with tempfile.TemporaryDirectory("-autograder") as folder:
        root = Path(folder)
        install(archive, root)
        (assignment,) = load_course(root / "source" / "course").assignments()
        if sample:
            if bridge_of(assignment):
                raise UsageError("the samples have our signatures, and this zip takes others")
            samples = {found.name: found for found in samples_of(assignment) if found.functions()}
            if sample not in samples:
                raise UsageError(f"there is no sample {sample!r}; {suggest(sample, samples)}")
            submission = samples[sample].write(root / "source")
        results = submit(root, submission or solution_of(assignment))
    if as_student:
        print_as_student(results, is_published=as_student == "after")
    else:
        print_results(results, brief)
    if results.grader_fault:
        raise GraderFault(f"the grader failed: {results.grader_fault}")
