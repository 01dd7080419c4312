from itertools import groupby
from pathlib import Path

import click

from branchmark.cli import options
from branchmark.errors import UsageError, suggest


@click.command("audit")
@options.assignment_ids
@click.option(
    "--sample", metavar="NAME", multiple=True, help="Grade only this sample, and show its report."
)
@options.jobs
@options.course
def command(ids: tuple[str, ...], sample: tuple[str, ...], jobs: int, course: Path | None) -> int:
    """Prove the suites against the reference, the stub and every sample.

    The reference and each correct sample must get everything, and the stub nothing. Each mistake
    must lose points and be named. Exits with 1 otherwise.

    Example: branchmark audit adversarial
    """
    from rich.text import Text

    from branchmark.audit import run_trials, trials_of
    from branchmark.cli.terminal import console, print_results, table
    from branchmark.course import load_course
    from searchlab.text import count, figure

    trials = [trial for each in load_course(course).assignments(ids) for trial in trials_of(each)]
    known = {trial.name for trial in trials}
    for name in sample:
        if name not in known:
            raise UsageError(f"there is no sample {name!r}; {suggest(name, known)}")
    trials = [trial for trial in trials if not sample or trial.name in sample]
    terminal, faults = console(), 0
    outcomes = run_trials(trials, min(jobs, len(trials)))
    for id, own in groupby(outcomes, lambda outcome: outcome.trial.assignment.id):
        listing = table(id, "Kind", "Points lost", "Named", "Verdict", numeric=("Points lost",))
        for outcome in own:
            trial, fault = outcome.trial, outcome.fault
            faults += fault is not None
            named = "yes" if outcome.named == [trial.slug] else ", ".join(outcome.named)
            verdict = Text(fault or "ok", "bold red" if fault else "green")
            listing.add_row(trial.name, trial.kind, figure(outcome.lost), named, verdict)
            if sample:
                print_results(outcome.results)
            if outcome.results.grader_fault:
                terminal.print(outcome.results.grader_fault)
        terminal.print(listing, "")
    terminal.print(f"{count(len(trials), 'submission')} graded, {count(faults, 'fault')}.")
    if faults:
        terminal.print("To see why, run: branchmark audit ID --sample NAME")
    return 1 if faults else 0
