"""Checks a heuristic on one state at a time."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any, Protocol

from searchlab.checking.base import (
    ANSWER,
    EFFICIENCY,
    Finding,
    Findings,
    Technique,
    close,
    is_number,
)
from searchlab.checking.examples import ExampleCase, ExampleCheck, ExampleKey
from searchlab.checking.naming import Evidence, can_be_matched
from searchlab.harness.runs import Run
from searchlab.text import count, figure, show
from searchlab.topics.heuristics.catalogue import CATALOGUE
from searchlab.topics.heuristics.estimates import TOLERANCE, side_by_side
from searchlab.topics.heuristics.formula_credit import credit_for, technique_of

SWAYED = "remembers_earlier_calls"


def name_estimate(evidence: Evidence) -> Iterable[str | None]:
    """A model of a formula is its solution, so a kit goes by lookalikes alone."""
    is_open = not evidence.finding.mistake and can_be_matched(evidence.run)
    return (evidence.modelled() if is_open else None) or [evidence.lookalike()]


class EstimateCheck(ExampleCheck):
    """A function of one state, whose mistakes are in this topic's catalogue."""

    catalogue = CATALOGUE

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        return name_estimate(evidence)


class FormulaKey(ExampleKey, Protocol):
    def others(self) -> list[float]:
        """What the other well-known heuristics for the same arguments give."""


class FormulaCheck(EstimateCheck):
    """A heuristic that has one right value."""

    # The file may build pattern databases as it loads.
    retries_afresh = True
    swayed_mistake = SWAYED

    def credit(self, case: ExampleCase, run: Run, key: FormulaKey, aspect: str) -> float:
        return credit_for(run.value, key.expected(), key.others())

    def technique(
        self, case: ExampleCase, run: Run, key: FormulaKey, found: Findings
    ) -> Technique | None:
        return technique_of(run.value, key.expected(), key.others())


class TilesCheck(FormulaCheck):
    """The arguments are a state and a goal of a sliding puzzle."""

    scene = f"{__package__}.scene:TilesScene"

    def draw(self, case: ExampleCase, run: Run, key: Any) -> str:
        state, goal = case["arguments"]
        boards = side_by_side([("state", state), ("goal", goal)])
        return f"{self.function}({state}, {goal})\n\n{boards}"


def tell_bank(state: Any) -> str:
    foxes, chickens, boat_here = state
    passengers = f"{count(foxes, 'fox', 'foxes')} and {count(chickens, 'chicken')}"
    side = "that" if boat_here else "the far"
    return f"{passengers} on the starting bank, and the boat on {side} bank"


def compare_crossings(
    function: str, value: float, least: float, relaxed: float, true: float
) -> Findings:
    """`least` is passengers over seats. `relaxed` and `true` are the two puzzles' exact costs."""
    if value > true + TOLERANCE:
        problem = f"`{function}` overestimates: {count(true, 'crossing')} will do from here."
        return {ANSWER: Finding(problem, f"at most {figure(true)}", figure(value))}
    if value < least - TOLERANCE:
        problem = f"`{function}` says too little: less than the passengers divided by the seats."
        return {ANSWER: Finding(problem, f"at least {figure(least)}", figure(value))}
    if value < relaxed - TOLERANCE:
        problem = f"`{function}` is below the cost of the relaxed puzzle, in which nobody is eaten."
        return {EFFICIENCY: Finding(problem, f"at least {figure(relaxed)}", figure(value))}
    return {}


def crossing_credit(aspect: str, value: Any, least: float, relaxed: float, true: float) -> float:
    """A weak estimate earns its share of the cost. One that is out by a round trip earns half."""
    if not is_number(value) or not relaxed:
        return 0.0
    if aspect == EFFICIENCY:
        return min(value / relaxed, 1.0)
    if least - TOLERANCE <= value <= true + TOLERANCE:
        return 1.0
    return 0.5 if value > 0 and abs(value - relaxed) <= 2 else 0.0


class CrossingCheck(EstimateCheck):

    retries_afresh = True
    swayed_mistake = SWAYED

    def credit(self, case: ExampleCase, run: Run, key: Any, aspect: str) -> float:
        return crossing_credit(aspect, run.value, *key.bounds())

    def technique(self, case: ExampleCase, run: Run, key: Any, found: Findings) -> Technique | None:
        """The count of passengers is the heuristic that was to be repaired."""
        passengers = sum(case["arguments"][0][:2])
        if is_number(run.value) and close(run.value, passengers):
            return Technique.ABSENT if found else None
        return Technique.SHOWN if self.credit(case, run, key, ANSWER) else None

    def compare(self, case: ExampleCase, run: Run, key: Any) -> Findings:
        if not is_number(run.value):
            problem = f"`{self.function}` did not return a number."
            return {ANSWER: Finding(problem, "a number", show(run.value))}
        return compare_crossings(self.function, run.value, *key.bounds())

    def draw(self, case: ExampleCase, run: Run, key: Any) -> str:
        return f"{super().draw(case, run, key)}\n\nThat is {tell_bank(case['arguments'][0])}."


class RiverStateCheck(EstimateCheck):
    """The function takes nothing, and must return a state in the right form."""

    def compare(self, case: ExampleCase, run: Run, key: Any) -> Findings:
        state = run.value if type(run.value) in (tuple, list) else ()
        if len(state) == 3 and all(map(_is_up_to, state, (3, 3, 1))):
            return {}
        expected = "(foxes, chickens, boat_here): 0 to 3, 0 to 3, and True or False"
        problem = f"`{self.function}` did not return a state."
        return {ANSWER: Finding(problem, expected, show(run.value))}


class PossibleStateCheck(RiverStateCheck):
    """The state must also be one that can arise."""

    def compare(self, case: ExampleCase, run: Run, key: Any) -> Findings:
        if (found := super().compare(case, run, key)) or tuple(run.value) in key.possible():
            return found
        problem = f"The puzzle can never have {tell_bank(run.value)}."
        return {ANSWER: Finding(problem, mistake="impossible_state")}


def _is_up_to(value: Any, most: int) -> bool:
    return type(value) in (int, bool) and 0 <= value <= most
