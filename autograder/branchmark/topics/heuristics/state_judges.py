"""Judges a heuristic on one state at a time, and makes such cases."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from branchmark.judging.base import Judge
from branchmark.judging.examples import ExampleJudge, example
from branchmark.topics.heuristics.classics import others_than
from branchmark.topics.heuristics.models.naming import CROSSINGS, model_of, name_slips
from branchmark.topics.heuristics.spaces import river
from searchlab.checking.base import ANSWER, Finding, Findings
from searchlab.checking.examples import ExampleCase
from searchlab.checking.naming import Evidence
from searchlab.checking.second_calls import BEFORE
from searchlab.harness.runs import Run
from searchlab.problems.sliding_puzzle import SlidingPuzzle
from searchlab.text import count, show
from searchlab.topics.heuristics.cases import CrossingCase
from searchlab.topics.heuristics.state_checks import (
    CrossingCheck,
    EstimateCheck,
    FormulaCheck,
    PossibleStateCheck,
    RiverStateCheck,
    TilesCheck,
)


def tiles(state: str, goal: str = "123/456/78_") -> ExampleCase:
    return example(SlidingPuzzle.parse(state), SlidingPuzzle.parse(goal))


def random_tiles(*widths: int) -> Callable[[random.Random], ExampleCase]:
    """Any goal, and a state that can reach it."""

    def make(generator: random.Random) -> ExampleCase:
        size = generator.choice(widths) ** 2
        state = goal = tuple(generator.sample(range(size), size))
        puzzle = SlidingPuzzle(state, goal)
        for _ in range(generator.randrange(20 * size)):
            state = generator.choice(puzzle.successors(state))[1]
        return example(state, goal)

    return make


def scrambled_eights(*goals: str) -> Callable[[random.Random], ExampleCase]:
    """One of these goals of the 8-puzzle, and another state that can reach it."""

    def make(generator: random.Random) -> ExampleCase:
        state = goal = SlidingPuzzle.parse(generator.choice(goals))
        puzzle = SlidingPuzzle(state, goal)
        for _ in range(generator.randrange(180)):
            state = generator.choice(puzzle.successors(state))[1]
        return example(puzzle.successors(goal)[0][1] if state == goal else state, goal)

    return make


def random_points(whole: bool) -> Callable[[random.Random], ExampleCase]:
    def make(generator: random.Random) -> ExampleCase:
        x, y, u, v = (round(generator.uniform(-50, 50), None if whole else 2) for _ in range(4))
        return example((x, y), (u, v))

    return make


# All lie near their goals, so that a heuristic that searches can answer them.
TILE_PROBES = [
    tiles("123/456/78_"),
    tiles("123/456/7_8"),
    tiles("123/45_/786"),
    tiles("123/485/76_"),
    tiles("123/864/_75", "123/8_4/765"),
    tiles("283/164/_75", "123/8_4/765"),
    tiles("_13/725/468"),
    tiles("123/508/476"),
    tiles("1 2 3 4/5 6 7 8/9 10 11 _/13 14 15 12", "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 _"),
]
# Without a tile that is two squares from home in a line, several formulas look alike.
_FAR_TILES = [tiles("152/48_/763"), tiles("123/568/4_7")]
POINT_PROBES = [
    example((0, 0), (0, 0)),
    example((3, 0), (0, 0)),
    example((0, 0), (0, 2)),
    example((0, 0), (1, 1)),
    example((1, 1), (4, 5)),
    example((7, 2), (2, 4)),
]


class _ModelledJudge(ExampleJudge):
    def name_by_models(self, evidence: Evidence) -> Iterable[str]:
        arguments = evidence.case["arguments"]
        return name_slips(evidence, model_of(self.solve, arguments), arguments)


class PassengersJudge(_ModelledJudge):
    # Stored results know it by this name.
    id = "ExampleJudge"
    checked_by = EstimateCheck


class _FormulaJudge(_ModelledJudge):
    def key(self, case: ExampleCase) -> Any:
        key = super().key(case)
        key.others = lambda: others_than(self.solve, case["arguments"])
        return key


class TilesJudge(_FormulaJudge):
    id = "TilesJudge"
    checked_by = TilesCheck

    def smaller(self, case: ExampleCase) -> Iterable[ExampleCase]:
        """The probes that are simpler, then the states one move nearer by the heuristic."""

        def size(other: ExampleCase) -> tuple[int, float]:
            return len(other["arguments"][0]), self.solve(*other["arguments"])

        if BEFORE in case:
            return []
        state, goal = case["arguments"]
        slid = [
            example(after, goal) for _, after, _ in SlidingPuzzle(state, goal).successors(state)
        ]
        return [other for other in (*TILE_PROBES, *slid) if size(other) < size(case)]

    def probes(self) -> Sequence[ExampleCase]:
        return [*TILE_PROBES, *_FAR_TILES]


class PointsJudge(_FormulaJudge):
    id = "PointsJudge"
    checked_by = FormulaCheck

    def smaller(self, case: ExampleCase) -> Iterable[ExampleCase]:
        numbers = [number for point in case["arguments"] for number in point]
        for at, number in enumerate(numbers) if BEFORE not in case else ():
            for simpler in dict.fromkeys((0, int(number / 2), int(number))):
                if simpler != number:
                    changed = [*numbers[:at], simpler, *numbers[at + 1 :]]
                    yield example(tuple(changed[:2]), tuple(changed[2:]))

    def probes(self) -> Sequence[ExampleCase]:
        return POINT_PROBES


def crossing(
    state: tuple[int, int, bool], seats: int = 2, party: tuple[int, int] = (3, 3)
) -> CrossingCase:
    return {"arguments": [state, seats], "party": party}


def crossing_bounds(party: Sequence[int], seats: int, state: Any) -> list[float]:
    """Passengers over seats, then the exact costs of the relaxed puzzle and the real one."""
    spaces = [river(*party, seats, eating) for eating in (False, True)]
    exact = [space.distances[space.states.index(state)] for space in spaces]
    return [(state[0] + state[1]) / seats, *exact]


CROSSING_PROBES = [
    crossing((0, 0, False)),
    crossing((1, 1, True)),
    crossing((1, 0, False)),
    crossing((3, 0, True)),
    crossing((2, 2, False)),
    crossing((3, 3, True)),
    crossing((3, 0, True), 3),
    crossing((2, 2, True), 3),
    crossing((4, 4, True), 4, (4, 4)),
]


class CrossingJudge(Judge):
    id = "CrossingJudge"
    checked_by = CrossingCheck

    def key(self, case: CrossingCase) -> Any:
        state, seats = case["arguments"]
        return SimpleNamespace(bounds=lambda: crossing_bounds(case["party"], seats, state))

    def probes(self) -> Sequence[CrossingCase]:
        return CROSSING_PROBES

    def name_by_models(self, evidence: Evidence) -> Iterable[str]:
        return name_slips(evidence, CROSSINGS, evidence.case["arguments"])


class OverestimateCheck(PossibleStateCheck):
    """The state must have more passengers on the starting bank than it needs crossings."""

    def compare(self, case: ExampleCase, run: Run, key: Any) -> Findings:
        if found := super().compare(case, run, key):
            return found
        space, state = river(3, 3, 2), tuple(run.value)
        passengers, crossings = state[0] + state[1], space.distances[space.states.index(state)]
        if passengers > crossings:
            return {}
        problem = (
            f"{show(state)} has {count(passengers, 'passenger')} on the starting bank, and needs"
            f" {count(crossings, 'crossing')}. That is no overestimate."
        )
        return {ANSWER: Finding(problem, mistake="no_overestimate")}


@dataclass(frozen=True)
class RiverStateJudge(Judge):
    """Students get no check of the overestimate: it would tell them the answer."""

    id = "RiverStateJudge"

    overestimated: bool = False
    # Whether the state must be one that can arise, even without `overestimated`.
    possible: bool = False

    def key(self, case: ExampleCase) -> Any:
        return SimpleNamespace(possible=lambda: sorted(river(3, 3, 2).states))

    @property
    def check(self) -> RiverStateCheck:
        if self.overestimated:
            return OverestimateCheck(self.function)
        return (PossibleStateCheck if self.possible else RiverStateCheck)(self.function)
