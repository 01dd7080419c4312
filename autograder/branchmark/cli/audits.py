"""Prints each kind of audit as it runs. Each function returns the number of faults."""

from __future__ import annotations

from collections.abc import Collection
from itertools import groupby

from rich.text import Text

from branchmark.audit import Outcome, in_parallel, run_trial, trials_of
from branchmark.cli.classwide import progress_bar
from branchmark.cli.terminal import console, print_results, table
from branchmark.course import Assignment
from branchmark.errors import UsageError, suggest
from branchmark.mutants.strength import grade_mutants, grade_styles
from branchmark.mutants.survivors import FILENAME
from searchlab.text import count, figure


def audit_samples(assignments: list[Assignment], jobs: int, names: Collection[str]) -> int:
    trials = [trial for assignment in assignments for trial in trials_of(assignment)]
    known = {trial.name for trial in trials}
    for name in set(names) - known:
        raise UsageError(f"there is no sample {name!r}; {suggest(name, known)}")
    trials = [trial for trial in trials if not names or trial.name in names]
    terminal, faults, ambushes = console(), 0, []
    outcomes = in_parallel(run_trial, trials, jobs)
    for id, own in groupby(outcomes, lambda outcome: outcome.trial.assignment.id):
        listing = table(
            id, "Kind", "Points lost", "Share", "Named", "Verdict", numeric=("Points lost",)
        )
        for outcome in own:
            trial, fault = outcome.trial, outcome.fault
            faults += fault is not None
            named = "yes" if outcome.named == [trial.slug] else ", ".join(outcome.named)
            verdict = Text(fault or "ok", "bold red" if fault else "green")
            lost, shares = figure(outcome.lost), _shares(outcome)
            listing.add_row(trial.name, trial.kind, lost, shares, named, verdict)
            ambushes += [trial.name] * outcome.is_ambush
            if names:
                print_results(outcome.results)
            if outcome.results.grader_fault:
                terminal.print(outcome.results.grader_fault)
        terminal.print(listing, "")
    if ambushes:
        terminal.print(f"These pass every visible test, but lose points: {', '.join(ambushes)}.")
    terminal.print(f"{count(len(trials), 'submission')} graded, {count(faults, 'fault')}.")
    if faults:
        terminal.print("To see why, run: branchmark audit ID --sample NAME")
    return faults


def _shares(outcome: Outcome) -> str:
    """What each function that loses points keeps, beside the kind that its sample states."""
    kinds, shares = outcome.kinds, outcome.shares if outcome.trial.kind != "stub" else {}
    return ", ".join(f"{share:.0%} {kinds.get(name, '')}".strip() for name, share in shares.items())


def audit_mutants(assignments: list[Assignment], jobs: int, within: Collection[str]) -> int:
    terminal, faults = console(), 0
    for assignment in assignments:
        with progress_bar(f"Mutants of {assignment.id}") as show:
            total, survivors = grade_mutants(assignment, jobs, within, show)
        if within and not total:
            raise UsageError(f"{assignment.id} has no mutant within {', '.join(within)}")
        for mutant, reason in survivors:
            terminal.print(f"{assignment.filename}, line {mutant.line}, within {mutant.within}")
            terminal.print(f"  - {mutant.before}\n  + {mutant.after}", soft_wrap=True)
            terminal.print(f"  {reason or 'UNEXPLAINED'}", style="green" if reason else "bold red")
        unexplained = sum(reason is None for _, reason in survivors)
        faults += unexplained
        terminal.print(
            f"{assignment.id}: {total - len(survivors)} of {count(total, 'mutant')} lose points;"
            f" {len(survivors) - unexplained} survive with a reason, and {unexplained} without.\n",
            style="bold",
        )
    if faults:
        terminal.print(f"Strengthen the suite, or say in {FILENAME} why the mutant is correct.")
    return faults


def audit_styles(assignments: list[Assignment], jobs: int, mixtures: int) -> int:
    terminal, faults = console(), 0
    for assignment in assignments:
        with progress_bar(f"Mixtures for {assignment.id}") as show:
            total, rejected = grade_styles(assignment, jobs, mixtures, show)
        faults += len(rejected)
        for mixture, number in rejected:
            terminal.print(f"Test {number} rejects STYLE = {mixture.style}", style="bold red")
        earned = f"{total - len(rejected)} of {count(total, 'mixture')} get full marks"
        terminal.print(f"{assignment.id}: {earned if total else 'no samples/styles.py'}.")
    return faults
