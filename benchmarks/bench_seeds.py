"""How far a mark depends on the course's seed. Each mistake sample is graded under five."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import replace

from benchmarks.measuring import Figure
from branchmark.audit import Outcome, Trial, in_parallel, run_trial, trials_of
from branchmark.course import load_course

SEEDS = ("branchmark", "one", "two", "three", "four")
MOST_MOVED = 10
# Every Nth sample. All of them take half an hour on two cores.
STRIDE = int(os.environ.get("BENCH_STRIDE", 5))


def figures() -> Iterator[Figure]:
    trials = [trial for own in load_course().assignments() for trial in trials_of(own)]
    trials = [trial for trial in trials if trial.kind == "mistake"][::STRIDE]
    changed, widest = 0, 0.0
    for name, outcomes in in_parallel(_under_each_seed, trials, os.cpu_count() or 1):
        changed += len({frozenset(shares) for shares in outcomes}) > 1
        for function in set().union(*outcomes):
            own = [shares.get(function, 1.0) for shares in outcomes]
            moved = 100 * (max(own) - min(own))
            widest = max(widest, moved)
            if moved > MOST_MOVED / 2:
                yield Figure(f"  {name}, {function}", moved, "")
    yield Figure(f"verdicts that change, of {len(trials)} samples", changed, "", at_most=0)
    yield Figure("the most that a share moves, in 100", widest, "", at_most=MOST_MOVED)


def _under_each_seed(trial: Trial) -> tuple[str, list[dict[str, float]]]:
    return f"{trial.assignment.id}/{trial.name}", [_seeded(trial, seed).shares for seed in SEEDS]


def _seeded(trial: Trial, seed: str) -> Outcome:
    course = trial.assignment.course
    course = replace(course, settings=replace(course.settings, seed=seed))
    return run_trial(trial._replace(assignment=course.assignment(trial.assignment.id)))
