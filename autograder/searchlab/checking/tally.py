"""Runs a check over many cases, and keeps only the failures and the totals."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from searchlab.checking.afresh import Afresh
from searchlab.checking.base import (
    ANSWER,
    EFFICIENCY,
    SOUNDNESS,
    Case,
    Check,
    Finding,
    Findings,
    Technique,
)
from searchlab.harness.runs import Run, Runner

# Waste and technique vary less from case to case than right and wrong do, so fewer cases tell.
_FEW = 40
# Runs that never finish are dear. A set ends when they have taken this many steps in all.
_MOST_FRUITLESS_STEPS = 40_000


class Failure(NamedTuple):
    case: Case
    run: Run
    finding: Finding


@dataclass
class Tally:
    """The first failure of each aspect, and the sums of what `Check.measure` gave.

    The fields after those are for part marks, and are filled only for a `size` above 0.
    """

    cases: int = 0
    failures: dict[str, Failure] = field(default_factory=dict)
    totals: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    # How many cases the set has, run or not.
    size: int = 0
    # The credit of each case for its answer, and of each right one for the work that it saved.
    answer_credits: list[float] = field(default_factory=list)
    work_credits: list[float] = field(default_factory=list)
    techniques: Counter[Technique] = field(default_factory=Counter)
    # What came back from each run that took no step, for as long as it is always the same.
    unsearched_answers: list[str] = field(default_factory=list)

    def credit(self, aspect: str) -> float:
        """What the cases earned for a test of this aspect, from 0 to 1."""
        work = _mean(self.work_credits) if aspect == EFFICIENCY else 1.0
        return _mean(self.answer_credits) * work


def _mean(credits: list[float]) -> float:
    return sum(credits) / len(credits) if credits else 1.0


def tally_cases(
    check: Check,
    student: Runner,
    cases: Iterable[Case],
    key_of: Callable[[Case], Any],
    observe: Callable[[Case, Run], None] | None = None,
    size: int = 0,
) -> Tally:
    """A wrong answer fails every aspect, and ends the set.

    Given the set's `size`, it goes on to the check's `sample` of cases, to learn how often.
    """
    tally, quick, sample = Tally(size=size), check, min(size, check.sample)
    fruitless_steps, excused = 0, set[str]()
    retries = bool(size) and check.retries_afresh
    for case in cases:
        run = quick.run(student, case)
        tally.cases += 1
        found = quick.failures(case, run, key := key_of(case))
        if retries and _is_wrong(found) and (run.fault is None or run.fault.is_cheap):
            run = quick.run(Afresh(student), case)
            found = quick.failures(case, run, key)
            # Loading may be dear, and code that is wrong by itself is not worth another.
            retries = not _is_wrong(found)
        if size:
            _weigh(tally, check, case, run, key, found, EFFICIENCY not in excused)
        if ANSWER not in found:
            for aspect in found.keys() - tally.failures.keys():
                tally.failures[aspect] = Failure(case, run, found[aspect])
            for name, amount in check.measure(case, run).items():
                tally.totals[name] += amount
            if observe:
                observe(case, run)
        elif ANSWER not in tally.failures:
            found = found if quick is check else check.failures(case, run, key)
            tally.failures = {aspect: Failure(case, run, found[aspect]) for aspect in found}
        if ANSWER in tally.failures:
            fruitless_steps += len(run.steps) if run.fault else 0
            if (run.fault and not run.fault.is_cheap) or fruitless_steps > _MOST_FRUITLESS_STEPS:
                tally.answer_credits += [0.0] * (sample - tally.cases)
                break
            if tally.cases >= sample:
                break
        elif tally.failures and tally.cases >= min(sample, _FEW):
            for aspect in tally.failures.keys() - excused:
                excused.add(aspect)
                quick = quick.excusing(aspect)
    return tally


def _is_wrong(found: Findings) -> bool:
    return ANSWER in found or SOUNDNESS in found


def _weigh(
    tally: Tally, check: Check, case: Case, run: Run, key: Any, found: Findings, counts_work: bool
) -> None:
    def credit(aspect: str) -> float:
        return 0.0 if run.fault else min(max(check.credit(case, run, key, aspect), 0.0), 1.0)

    wrong = next((aspect for aspect in (ANSWER, SOUNDNESS) if aspect in found), None)
    tally.answer_credits.append(credit(wrong) if wrong else 1.0)
    if counts_work and wrong != ANSWER:
        tally.work_credits.append(credit(EFFICIENCY) if EFFICIENCY in found else 1.0)
    if run.fault:
        return
    if tally.cases <= _FEW and (technique := check.technique(case, run, key, found)):
        tally.techniques[technique] += 1
    answers = tally.unsearched_answers
    if not run.steps and len(answers) == tally.cases - 1 and answers[:1] == answers[-1:]:
        answers.append(check.gist(case, run))
