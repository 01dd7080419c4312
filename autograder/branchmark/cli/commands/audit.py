from pathlib import Path

import click

from branchmark.cli import options
from branchmark.errors import UsageError


@click.command("audit")
@options.assignment_ids
@click.option(
    "--sample", metavar="NAME", multiple=True, help="Grade only this sample, and show its report."
)
@click.option("--mutants", is_flag=True, help="Grade mechanical mutants of the reference instead.")
@click.option("--within", metavar="NAME", multiple=True, help="Mutate only this function or class.")
@click.option(
    "--styles",
    type=click.IntRange(min=1),
    metavar="N",
    help="Grade N mixtures of the correct styles instead.",
)
@options.jobs
@options.course
def command(
    ids: tuple[str, ...],
    sample: tuple[str, ...],
    mutants: bool,
    within: tuple[str, ...],
    styles: int | None,
    jobs: int,
    course: Path | None,
) -> int:
    """Prove the suites against the reference, the stub and every sample.

    The reference and each correct sample must get everything, and the stub nothing. Each mistake
    must lose points and be named. Each mutant must lose points, or have a reason in the
    assignment's survivors.toml. Exits with 1 otherwise.

    \b
    Examples:
      branchmark audit adversarial
      branchmark audit adversarial --mutants --styles 30
    """
    from branchmark.cli.audits import audit_mutants, audit_samples, audit_styles
    from branchmark.course import load_course

    if within and not mutants:
        raise UsageError("--within goes with --mutants")
    assignments = load_course(course).assignments(ids)
    faults = 0
    if sample or not (mutants or styles):
        faults += audit_samples(assignments, jobs, sample)
    if mutants:
        faults += audit_mutants(assignments, jobs, within)
    if styles:
        faults += audit_styles(assignments, jobs, styles)
    return 1 if faults else 0
