"""Judges a heuristic on every state and every move of a space, and shows one that breaks it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean
from typing import Any

from branchmark.judging.base import Judge
from branchmark.topics.heuristics import spaces
from branchmark.topics.heuristics.classics import others_than
from branchmark.topics.heuristics.models.naming import CROSSINGS, model_of, name_slips
from branchmark.topics.heuristics.spaces import Space
from branchmark.topics.heuristics.state_judges import crossing_bounds
from searchlab.checking.base import (
    ANSWER,
    EFFICIENCY,
    SOUNDNESS,
    Check,
    Finding,
    Findings,
    Technique,
)
from searchlab.checking.naming import Evidence
from searchlab.harness.runs import Call, Run, Runner
from searchlab.problems.eight_puzzle import GOAL
from searchlab.text import figure
from searchlab.topics.heuristics import estimates
from searchlab.topics.heuristics.cases import SpaceCase
from searchlab.topics.heuristics.catalogue import CATALOGUE
from searchlab.topics.heuristics.estimates import TOLERANCE, Estimates
from searchlab.topics.heuristics.formula_credit import credit_for
from searchlab.topics.heuristics.state_checks import (
    TilesCheck,
    compare_crossings,
    crossing_credit,
    name_estimate,
)
from searchlab.topics.heuristics.strong_check import Flaw

# Cases. Most faults show near the goal, where it costs little to find them.
NEAR_GOAL: SpaceCase = {"radius": 8}
EIGHT_PUZZLE: SpaceCase = {"radius": None}
# Part marks go by about this many of a space's states.
_SAMPLED = 200


def grid(width: int, height: int, goal: tuple[int, int]) -> SpaceCase:
    return {"grid": [width, height, goal]}


def river(foxes: int, chickens: int, seats: int) -> SpaceCase:
    return {"river": [foxes, chickens, seats]}


def skipping_goal(case: SpaceCase) -> SpaceCase:
    """The same grid or river, without the question about the goal itself."""
    return case | {"skips_goal": True}


def space_of(case: SpaceCase) -> Space:
    if "grid" in case:
        return spaces.open_grid(*case["grid"])
    if "river" in case:
        return spaces.river(*case["river"])
    return spaces.near_goal(case["radius"]) if case["radius"] else spaces.eight_puzzle().space


def overestimate(function: str, space: Space, values: Estimates) -> Flaw | None:
    at = space.overestimated(values)
    if at is None:
        return None
    true = figure(space.distances[at])
    problem = (
        f"`{function}` is not admissible: the goal can be reached from here at a cost of {true}."
    )
    return Flaw(Finding(problem, f"at most {true}", figure(values[at])), (at,))


def steep_move(function: str, space: Space, values: Estimates) -> Flaw | None:
    move = space.steep_move(values)
    if move is None:
        return None
    high, low, cost = move
    return Flaw(estimates.inconsistency(function, values[high], values[low], cost), (high, low))


@lru_cache(maxsize=4)
def _values_of(formula: Callable[..., float], space: Space) -> Estimates:
    values = [formula(state, *space.extra) for state in space.states]
    are_small = set(map(type, values)) == {int} and min(values) >= 0 and max(values) < 256
    return bytes(map(int, values)) if are_small else tuple(values)


@dataclass(frozen=True)
class SpaceCheck(Check):
    """With a `formula`, the values must be its own. Without, they are crossings of a river."""

    scene = TilesCheck.scene
    catalogue = CATALOGUE
    retries_afresh = True
    # One space holds states enough, and a sweep of the next may take a minute.
    sample = 1

    formula: Callable[..., float] | None = None

    def run(self, student: Runner, case: SpaceCase) -> Run:
        driver = f"{estimates.__name__}:drive"
        if case == EIGHT_PUZZLE:
            call = Call(self.function, {"extra": [GOAL]}, driver, estimates.EXHAUSTIVE_TIME_FACTOR)
        else:
            space = space_of(case)
            states = space.states[1:] if case.get("skips_goal") else space.states
            call = Call(self.function, {"states": states, "extra": space.extra}, driver, 2)
        run = estimates.run_batch(student, call)
        if case.get("skips_goal") and type(run.value) in (str, list):
            # The goal comes first in a space.
            run.value = ("00" if type(run.value) is str else [0]) + run.value
        return run

    def _sample(self, case: SpaceCase, run: Run) -> list[tuple[Any, float]]:
        """Evenly spread states other than the goal, with their estimates if all are numbers."""
        space = space_of(case)
        values = estimates.unpack(run.value, len(space.states))
        places = range(0, len(space.states), len(space.states) // _SAMPLED + 1)
        if isinstance(values, int):
            return []
        return [(space.states[at], values[at]) for at in places if space.distances[at]]

    def credit(self, case: SpaceCase, run: Run, key: object, aspect: str) -> float:
        sample, extra = self._sample(case, run), space_of(case).extra
        if not sample or aspect == SOUNDNESS:
            return 0.6 if sample else 0.0
        if formula := self.formula:
            return fmean(
                credit_for(value, formula(state, *extra), others_than(formula, (state, *extra)))
                for state, value in sample
            )
        *party, seats = case["river"]
        return fmean(
            crossing_credit(aspect, value, *crossing_bounds(party, seats, state))
            for state, value in sample
        )

    def technique(
        self, case: SpaceCase, run: Run, key: object, found: Findings
    ) -> Technique | None:
        sample = self._sample(case, run)
        if "river" not in case or not sample:
            return None
        is_the_count = all(value == state[0] + state[1] for state, value in sample)
        return Technique.ABSENT if is_the_count else Technique.SHOWN

    def gist(self, case: SpaceCase, run: Run) -> str:
        values = {value for _, value in self._sample(case, run)}
        return repr(values.pop() if len(values) == 1 else run.value)

    def _flaws(self, case: SpaceCase, values: Estimates) -> dict[str, Flaw]:
        space = space_of(case)
        steep = steep_move(self.function, space, values)
        if self.formula:
            flaw = overestimate(self.function, space, values) or steep
            flaw = flaw or self._difference(self.formula, case, values)
            return {ANSWER: flaw} if flaw else {}
        flaws = {SOUNDNESS: steep} if steep else {}
        *party, seats = case["river"]
        for at, state in enumerate(space.states):
            found = compare_crossings(
                self.function, values[at], *crossing_bounds(party, seats, state)
            )
            flaws = {aspect: Flaw(finding, (at,)) for aspect, finding in found.items()} | flaws
        return flaws

    def _difference(self, formula: Any, case: SpaceCase, values: Estimates) -> Flaw | None:
        space = space_of(case)
        expected = _values_of(formula, space)
        pairs = enumerate(zip(values, expected) if values != expected else ())
        at = space.nearest(at for at, (got, right) in pairs if abs(got - right) > TOLERANCE)
        if at is None:
            return None
        problem = f"`{self.function}` is not the heuristic that was asked for."
        return Flaw(Finding(problem, figure(expected[at]), figure(values[at])), (at,))

    def compare(self, case: SpaceCase, run: Run, key: object) -> Findings:
        """The states are drawn in the finding, because each aspect has its own."""
        space = space_of(case)
        values = estimates.unpack(run.value, len(space.states))
        if isinstance(values, int):
            flaws = {
                ANSWER: Flaw(estimates.not_a_number(self.function, run.value, values), (values,))
            }
        else:
            flaws = self._flaws(case, values)
        shown = None if isinstance(values, int) else values
        return {
            aspect: finding._replace(
                problem=f"{finding.problem}\n\n{space.draw(self.function, places, shown)}"
            )
            for aspect, (finding, places) in flaws.items()
        }

    def wrong_state(self, case: SpaceCase, run: Run) -> Any:
        """A state, near the goal, whose estimate is not the formula's or is out of its bounds."""
        space = space_of(case)
        if run.fault:
            return tuple(run.steps[-1].subject) if run.steps else None
        values = estimates.unpack(run.value, len(space.states))
        if isinstance(values, int):
            return space.states[values]
        if self.formula:
            flaw = self._difference(self.formula, case, values)
        else:
            flaws = self._flaws(case, values)
            flaw = flaws.get(ANSWER) or flaws.get(EFFICIENCY)
        return space.states[flaw.states[0]] if flaw else None

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        return name_estimate(evidence)

    def draw(self, case: SpaceCase, run: Run, key: object) -> str:
        return estimates.raised_on(run)


@dataclass(frozen=True)
class SpaceJudge(Judge):
    id = "SpaceJudge"
    checked_by = SpaceCheck
    formula: Callable[..., float] | None = None
    # The spaces that tell mistakes apart: "tiles", "grid" or "river".
    kind: str = "tiles"

    def probes(self) -> Sequence[SpaceCase]:
        rivers = [river(3, 3, 2), river(4, 4, 3)]
        return {"tiles": [NEAR_GOAL], "grid": [grid(5, 4, (1, 2))], "river": rivers}[self.kind]

    def name_by_models(self, evidence: Evidence) -> Iterable[str]:
        state = SpaceCheck(self.function, self.formula).wrong_state(evidence.case, evidence.run)
        if state is None:
            return ()
        arguments = state, *space_of(evidence.case).extra
        model = model_of(self.formula, arguments) if self.formula else CROSSINGS
        return name_slips(evidence, model, arguments)
