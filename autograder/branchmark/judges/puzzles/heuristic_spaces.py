"""Judges a heuristic on every state and every move of a space, and shows one that breaks it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from branchmark.judges.base import Judge, Question
from branchmark.judges.puzzles import spaces
from branchmark.judges.puzzles.heuristic_examples import crossing_bounds
from branchmark.judges.puzzles.spaces import Space
from searchlab.checks.base import ANSWER, SOUNDNESS, Case, Check, Finding, Findings
from searchlab.checks.puzzles import estimates
from searchlab.checks.puzzles.estimates import TOLERANCE, Estimates
from searchlab.checks.puzzles.heuristic_examples import compare_crossings
from searchlab.checks.puzzles.strong_heuristic import Flaw
from searchlab.harness.runs import Call, Run, Runner
from searchlab.problems.eight_puzzle import GOAL
from searchlab.text import figure

# Cases. Most faults show near the goal, where it costs little to find them.
NEAR_GOAL: Case = {"radius": 8}
EIGHT_PUZZLE: Case = {"radius": None}


def grid(width: int, height: int, goal: tuple[int, int]) -> Case:
    return {"grid": [width, height, goal]}


def river(foxes: int, chickens: int, seats: int) -> Case:
    return {"river": [foxes, chickens, seats]}


def space_of(case: Case) -> Space:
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


def tile_sums(heuristic: Callable[..., float], states: Sequence[Any]) -> bytes:
    """The values of a heuristic that is a sum over tiles, worked out a square at a time."""

    def cost(tile: int, square: int) -> int:
        """On a board that holds this tile alone."""
        boards = [[tile * (s == at) for s in range(9)] for at in (square, GOAL.index(tile))]
        return int(heuristic(*map(tuple, boards)))

    total = 0
    for square in range(9):
        table = bytes([0, *(cost(tile, square) for tile in range(1, 9))]).ljust(256, b"\0")
        # No sum reaches 256, so one addition of long numbers adds all the bytes at once.
        total += int.from_bytes(bytes([state[square] for state in states]).translate(table), "big")
    return total.to_bytes(len(states), "big")


@dataclass(frozen=True)
class SpaceCheck(Check):
    """With a `formula`, the values must be its own. Without, they are crossings of a river."""

    formula: Callable[..., float] | None = None

    def run(self, student: Runner, case: Case) -> Run:
        driver = f"{estimates.__name__}:drive"
        if case == EIGHT_PUZZLE:
            call = Call(self.function, {"extra": [GOAL]}, driver, estimates.EXHAUSTIVE_TIME_FACTOR)
        else:
            space = space_of(case)
            call = Call(self.function, {"states": space.states, "extra": space.extra}, driver, 2)
        return estimates.run_batch(student, call)

    def _flaws(self, case: Case, values: Estimates) -> dict[str, Flaw]:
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

    def _difference(self, formula: Any, case: Case, values: Estimates) -> Flaw | None:
        space = space_of(case)
        if case == EIGHT_PUZZLE:
            expected: Sequence[float] = tile_sums(formula, space.states)
        else:
            expected = [formula(state, *space.extra) for state in space.states]
        pairs = enumerate(zip(values, expected) if values != expected else ())
        at = space.nearest(at for at, (got, right) in pairs if abs(got - right) > TOLERANCE)
        if at is None:
            return None
        problem = f"`{self.function}` is not the heuristic that was asked for."
        return Flaw(Finding(problem, figure(expected[at]), figure(values[at])), (at,))

    def compare(self, case: Case, run: Run, key: object) -> Findings:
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

    def draw(self, case: Case, run: Run, key: object) -> str:
        return estimates.raised_on(run)


@dataclass(frozen=True)
class SpaceJudge(Judge):
    formula: Callable[..., float] | None = None
    # The spaces that tell mistakes apart: "tiles", "grid" or "river".
    kind: str = "tiles"

    @property
    def check(self) -> SpaceCheck:
        return SpaceCheck(self.function, self.formula)

    def key(self, case: Case) -> None:
        return None

    def questions(self, case: Case) -> Iterable[Question]:
        return ()

    def probes(self) -> Sequence[Case]:
        rivers = [river(3, 3, 2), river(4, 4, 3)]
        return {"tiles": [NEAR_GOAL], "grid": [grid(5, 4, (1, 2))], "river": rivers}[self.kind]
