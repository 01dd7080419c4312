"""Runs a check over many cases, and keeps only the failures and the totals."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from searchlab.checking.base import ANSWER, Case, Check, Finding
from searchlab.harness.runs import Run, Runner


class Failure(NamedTuple):
    case: Case
    run: Run
    finding: Finding


@dataclass
class Tally:
    """The first failure of each aspect, and the sums of what `Check.measure` gave."""

    cases: int = 0
    failures: dict[str, Failure] = field(default_factory=dict)
    totals: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))


def tally_cases(
    check: Check,
    student: Runner,
    cases: Iterable[Case],
    key_of: Callable[[Case], Any],
    observe: Callable[[Case, Run], None] | None = None,
) -> Tally:
    """Stops at the first wrong answer, which fails every aspect."""
    tally, quick = Tally(), check
    for case in cases:
        run = quick.run(student, case)
        tally.cases += 1
        found = quick.failures(case, run, key := key_of(case))
        if ANSWER in found:
            found = found if quick is check else check.failures(case, run, key)
            tally.failures = {aspect: Failure(case, run, found[aspect]) for aspect in found}
            break
        for aspect in found.keys() - tally.failures.keys():
            tally.failures[aspect] = Failure(case, run, found[aspect])
            quick = quick.excusing(aspect)
        for name, amount in check.measure(case, run).items():
            tally.totals[name] += amount
        if observe:
            observe(case, run)
    return tally
