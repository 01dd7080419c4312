"""Checks an 8-puzzle heuristic of the student's own design: its cost, and every state and move.

No distance is needed: a heuristic that is consistent, and 0 at the goal, is admissible too.
"""

from __future__ import annotations

import weakref
from collections.abc import Mapping
from functools import lru_cache
from itertools import islice
from typing import Any, NamedTuple

from searchlab.checking.base import (
    ANSWER,
    EFFICIENCY,
    SOUNDNESS,
    Check,
    Finding,
    Findings,
    Technique,
    is_number,
)
from searchlab.harness.drivers import Ask
from searchlab.harness.metering import entries_held, lines_run, untraced
from searchlab.harness.runs import Call, Run, Runner
from searchlab.problems.eight_puzzle import GOAL, STATES, every_move, every_state
from searchlab.text import figure, show
from searchlab.topics.heuristics import estimates
from searchlab.topics.heuristics.cases import TierCase
from searchlab.topics.heuristics.catalogue import CATALOGUE
from searchlab.topics.heuristics.estimates import Estimates

MOST_ENTRIES = 150_000
LINES_PER_CALL = 1_500
# For tables that are filled bit by bit, in the calls that follow the first.
WARM_UP_LINES = 3_000_000
# Counting misplaced tiles does a little better than this.
LEAST_AVERAGE = 7
# What Manhattan distance averages. It is an earlier question's answer.
MANHATTAN_AVERAGE = 14
# A heuristic with one wrong step is consistent on nearly every move.
_MOST_STEEP_FOR_A_SLIP = 0.1
_SAMPLE = 200
# As far from the goal as any state, so that a table that grows on demand has to grow in full.
_FARTHEST = (8, 6, 7, 2, 5, 4, 3, 0, 1)


class Flaw(NamedTuple):
    """A finding, with the states that show it, by their places in `every_state()`."""

    finding: Finding
    states: tuple[int, ...] = ()


def drive_cost(heuristic: Any, payload: None, ask: Ask) -> list[Any]:
    """The value at the goal, the lines that a call runs, and the entries that the tables hold."""
    states = list(islice(every_state(), 0, None, STATES // (2 * _SAMPLE)))

    def lines_per_call(first: int, allowance: int) -> float:
        sample = states[first::2][:_SAMPLE]
        lines = lines_run(lambda: estimates.estimate(heuristic, sample, (), ask), allowance)
        return lines / _SAMPLE

    with untraced():
        estimates.estimate(heuristic, [_FARTHEST], (), ask)
        lines = lines_per_call(0, WARM_UP_LINES)
        if lines * _SAMPLE <= WARM_UP_LINES:
            lines = lines_per_call(1, _SAMPLE * LINES_PER_CALL)
        entries = entries_held(heuristic, MOST_ENTRIES)
    return [heuristic(GOAL), lines, entries]


def _cost_finding(function: str, cost: Any) -> Finding | None:
    at_goal, lines, entries = cost if type(cost) is list and len(cost) == 3 else (cost, 0, 0)
    if not is_number(entries) or entries > MOST_ENTRIES:
        problem = f"`{function}` keeps tables of more than {MOST_ENTRIES:,} entries."
        return Finding(problem, mistake="table_of_all_distances")
    if not is_number(lines) or lines > LINES_PER_CALL:
        problem = f"`{function}` runs more than {LINES_PER_CALL:,} lines of Python for each state."
        return Finding(problem, mistake="searches_on_each_call")
    if not is_number(at_goal) or abs(at_goal) > estimates.TOLERANCE:
        slug = "not_zero_at_goal" if is_number(at_goal) else None
        return Finding(f"`{function}` is not 0 at the goal.", "0", show(at_goal), mistake=slug)
    return None


# The last run. Many tests ask about the same 181,440 values, which are fetched once.
_latest: list[tuple[weakref.ref[Runner], str, Run]] = []


@lru_cache(maxsize=1)
def _steep_moves(values: Estimates) -> tuple[tuple[int, int] | None, float]:
    """Of the inconsistent moves, one that is easy to work by hand, and their share of all."""
    starts, ends = every_move()
    moves = estimates.steep_moves(values, starts, ends, 1)
    return min(moves, key=lambda move: values[move[0]], default=None), len(moves) / len(starts)


def _average_asked(case: Mapping[str, Any]) -> float:
    return float(case.get("average", 0))


class StrongHeuristicCheck(Check):
    """Every case asks about all the states. A run's value is `[cost, estimates]`."""

    scene = f"{__package__}.scene:TilesScene"

    has_models = False
    catalogue = CATALOGUE

    def run(self, student: Runner, case: TierCase) -> Run:
        for owner, function, run in _latest:
            if owner() is student and function == self.function:
                return run
        run = estimates.run_batch(student, Call(self.function, None, f"{__name__}:drive_cost", 5))
        cost, packed = run.value, None
        if not run.fault and not _cost_finding(self.function, cost):
            driver, factor = f"{estimates.__name__}:drive", estimates.EXHAUSTIVE_TIME_FACTOR
            run = estimates.run_batch(student, Call(self.function, {"extra": []}, driver, factor))
            packed = run.value
        run.value = [cost, packed]
        _latest[:] = [(weakref.ref(student), self.function, run)]
        return run

    def values(self, run: Run) -> Estimates | int:
        return estimates.unpack(run.value[1], STATES)

    def flaws(self, case: TierCase, run: Run) -> dict[str, Flaw]:
        if finding := _cost_finding(self.function, run.value[0]):
            return {ANSWER: Flaw(finding)}
        values = self.values(run)
        if isinstance(values, int):
            finding = estimates.not_a_number(self.function, run.value[1], values)
            return {ANSWER: Flaw(finding, (values,))}
        return self.flaws_in(case, values)

    def flaws_in(self, case: TierCase, values: Estimates) -> dict[str, Flaw]:
        average = sum(values) / STATES
        if not average >= LEAST_AVERAGE:
            problem = f"`{self.function}` says less, on average, than a count of misplaced tiles."
            expected = f"an average of at least {LEAST_AVERAGE}"
            return {ANSWER: Flaw(Finding(problem, expected, f"{average:.2f}", mistake="too_weak"))}
        move, _ = _steep_moves(values)
        if move is None:
            return self._weakness(_average_asked(case), average)
        finding = estimates.inconsistency(self.function, values[move[0]], values[move[1]], 1)
        # Whether it also overestimates cannot be told without the distances.
        return {SOUNDNESS: Flaw(finding, move)}

    def _weakness(self, least: float, average: float) -> dict[str, Flaw]:
        if average >= least:
            return {}
        problem = f"`{self.function}` is consistent, but says too little to reach the last tier."
        if average <= MANHATTAN_AVERAGE + estimates.TOLERANCE:
            problem = f"`{self.function}` says no more, on average, than Manhattan distance."
        expected = f"an average of at least {figure(least)}"
        return {EFFICIENCY: Flaw(Finding(problem, expected, f"{average:.2f}", mistake="too_weak"))}

    def credit(self, case: TierCase, run: Run, key: object, aspect: str) -> float:
        values = self.values(run)
        if isinstance(values, int) or self.technique(case, run, key, {}) is not Technique.SHOWN:
            return 0.0
        if _steep_moves(values)[0]:
            return 1.0 if aspect == EFFICIENCY else 0.5
        return self.strength(case, values) if aspect == EFFICIENCY else 0.0

    def strength(self, case: TierCase, values: Estimates) -> float:
        """How near a consistent heuristic comes to what the case asks, from 0 to 1."""
        gain = sum(values) / STATES - MANHATTAN_AVERAGE
        return gain / (_average_asked(case) - MANHATTAN_AVERAGE)

    def technique(self, case: TierCase, run: Run, key: object, found: Findings) -> Technique | None:
        values = self.values(run)
        if isinstance(values, int):
            return None
        if not sum(values) / STATES > MANHATTAN_AVERAGE + estimates.TOLERANCE:
            return Technique.ABSENT
        return Technique.SHOWN if _steep_moves(values)[1] <= _MOST_STEEP_FOR_A_SLIP else None

    def gist(self, case: TierCase, run: Run) -> str:
        """Every case gets the same run, which is no sign of a constant."""
        return str(id(case))

    def compare(self, case: TierCase, run: Run, key: object) -> Findings:
        """The states are drawn in the finding, because each aspect has its own."""
        return {aspect: self._drawn(run, flaw) for aspect, flaw in self.flaws(case, run).items()}

    def _drawn(self, run: Run, flaw: Flaw) -> Finding:
        if not flaw.states:
            return flaw.finding
        values = self.values(run)
        states = {at: next(islice(every_state(), at, None)) for at in flaw.states}
        boards = [
            ("state" if isinstance(values, int) else f"h = {figure(values[at])}", states[at])
            for at in flaw.states
        ]
        calls = "\n".join(f"{self.function}({state})" for _, state in boards)
        drawing = estimates.side_by_side([*boards, ("goal", GOAL)])
        return flaw.finding._replace(problem=f"{flaw.finding.problem}\n\n{calls}\n\n{drawing}")

    def draw(self, case: TierCase, run: Run, key: object) -> str:
        return estimates.raised_on(run)
