"""Judges an 8-puzzle heuristic of the student's own design by the work that it saves A*."""

from __future__ import annotations

import random
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from heapq import heappop, heappush
from operator import sub

from branchmark.judging.base import Judge
from branchmark.topics.heuristics.space_judge import overestimate
from branchmark.topics.heuristics.spaces import eight_puzzle
from searchlab.checking.base import ANSWER, EFFICIENCY, SOUNDNESS, Finding
from searchlab.harness.runs import Run
from searchlab.problems.eight_puzzle import STATES
from searchlab.topics.heuristics.cases import AverageCase, TierCase
from searchlab.topics.heuristics.estimates import Estimates
from searchlab.topics.heuristics.strong_check import Flaw, StrongHeuristicCheck

BOARDS = 100
# Counting stops at this average, which is far above every tier.
MOST_EXPANSIONS = 2_000
# No table within the limit comes near to this share of exact distances.
MOST_EXACT = 0.9


def tier(expansions: float | None = None) -> TierCase:
    """A case that asks for at most this average, or for none."""
    return {"expansions": expansions}


def averaging(least: float) -> AverageCase:
    """A case that the kit can judge: the estimates must average this much."""
    return {"expansions": None, "average": least}


def expansions_from(start: int, values: Estimates, most: float) -> int:
    """A*, with ties going to the deepest state. It stops after more than `most` expansions."""
    puzzle = eight_puzzle()
    frontier, costs, expanded = [(values[start], 0, start)], {start: 0}, 0
    while expanded <= most:
        _, minus_cost, at = heappop(frontier)
        if at == puzzle.goal:
            break
        if costs[at] == -minus_cost:
            expanded += 1
            cost = 1 - minus_cost
            for leads in puzzle.directions:
                other = leads[at]
                if cost < costs.get(other, STATES):
                    costs[other] = cost
                    heappush(frontier, (cost + values[other], -cost, other))
    return expanded


@lru_cache(maxsize=1)
def average_expansions(values: Estimates) -> float:
    """The boards do not follow the course's seed, so a tier means the same in every course."""
    total = 0
    for start in random.Random("eight puzzle").sample(range(STATES), BOARDS):
        total += expansions_from(start, values, MOST_EXPANSIONS * BOARDS - total)
    return total / BOARDS


@lru_cache(maxsize=1)
def _against_distances(function: str, values: Estimates) -> Flaw | None:
    space = eight_puzzle().space
    if flaw := overestimate(function, space, values):
        return Flaw(flaw.finding._replace(mistake="overestimates"), flaw.states)
    exact = sum(gap < 1 for gap in map(sub, space.distances, values)) / STATES
    if exact <= MOST_EXACT:
        return None
    problem = f"`{function}` gives the exact distance of {exact:.0%} of the states."
    return Flaw(Finding(problem, mistake="table_of_all_distances"))


class TierCheck(StrongHeuristicCheck):
    """Adds all that needs the true distances, or a search."""

    def flaws_in(self, case: TierCase, values: Estimates) -> dict[str, Flaw]:
        flaws = super().flaws_in(case, values)
        if ANSWER in flaws:
            return flaws
        if flaw := _against_distances(self.function, values):
            return {ANSWER: flaw}
        if SOUNDNESS in flaws:
            finding, move = flaws[SOUNDNESS]
            flaw = Flaw(finding._replace(mistake="inconsistent"), move)
            return {SOUNDNESS: flaw, EFFICIENCY: flaw}
        allowed = case["expansions"]
        if allowed is None or (average := average_expansions(values)) <= allowed:
            return {}
        problem = (
            f"`{self.function}` is consistent, but leaves A* too much to do for this tier."
            f" Its estimate averages {sum(values) / STATES:.2f} over all the states."
        )
        got = f"more than {MOST_EXPANSIONS:,}" if average > MOST_EXPANSIONS else f"{average:,.2f}"
        expected = f"at most {allowed:,} expansions for a board, on average"
        return {EFFICIENCY: Flaw(Finding(problem, expected, got, mistake="too_weak"))}

    def strength(self, case: TierCase, values: Estimates) -> float:
        return (case["expansions"] or 0) / average_expansions(values)

    def measure(self, case: TierCase, run: Run) -> Mapping[str, float]:
        """Nothing for a heuristic that is not consistent, or that is too weak to count."""
        values = self.values(run)
        if isinstance(values, int) or self.flaws_in(tier(), values):
            return {}
        average = average_expansions(values)
        return {"expansions": average} if average <= MOST_EXPANSIONS else {}


@dataclass(frozen=True)
class StrongHeuristicJudge(Judge):
    """Without `tiers`, it judges only what the kit can judge too."""

    id = "StrongHeuristicJudge"

    tiers: bool = False

    @property
    def check(self) -> StrongHeuristicCheck:
        return (TierCheck if self.tiers else StrongHeuristicCheck)(self.function)
