"""Finds a smaller case on which the student's code fails in the same way."""

from __future__ import annotations

from collections.abc import Callable

from branchmark.judging.base import Judge
from searchlab.checking.base import Case, Finding
from searchlab.checking.naming import can_be_matched
from searchlab.checking.tally import Failure
from searchlab.harness.runs import Run, Runner

# Counts, not seconds, so that the case that is shown does not depend on the machine.
MAX_RUNS = 600
MAX_STEPS = 100_000


def shrink(
    judge: Judge, student: Runner, failure: Failure, fails: Callable[[Case, Run], Finding | None]
) -> Failure:
    runs = steps = 0
    shrinking = can_be_matched(failure.run)
    while shrinking:
        shrinking = False
        for case in judge.smaller(failure.case):
            run = judge.check.run(student, case)
            runs, steps = runs + 1, steps + len(run.steps)
            if runs > MAX_RUNS or steps > MAX_STEPS or not can_be_matched(run):
                break
            finding = _cause(run) == _cause(failure.run) and fails(case, run)
            if finding:
                failure, shrinking = Failure(case, run, finding), True
                break
    return failure


def _cause(run: Run) -> str | None:
    return run.fault.cause if run.fault else None
