"""Practice for heuristics. A state is made by moving a known distance from the goal."""

from __future__ import annotations

from collections.abc import Iterator
from math import cos, sin, sqrt, tau
from typing import Any

from searchlab.checking.base import ANSWER, Check, Finding, Findings, close, is_number
from searchlab.checking.drills import Drill, Round, Shown, Trial, planted, shown_by
from searchlab.checking.examples import ExampleCheck
from searchlab.checking.snippets import Snippet
from searchlab.checking.tally import Failure
from searchlab.harness.drivers import Ask
from searchlab.harness.runs import Call, Run, Runner
from searchlab.text import figure, show
from searchlab.topics.heuristics.state_checks import TilesCheck
from searchlab.topics.heuristics.strong_check import StrongHeuristicCheck

_GOAL = (0, 0, False)


def _random_goal(this: Round) -> tuple[int, list[int]]:
    side = this.size(2, 5)
    return side, this.random.sample(range(side * side), side * side)


def _misplaced(this: Round) -> Trial:
    """Some tiles, and perhaps the blank, each move to the square of the next."""
    _, goal = _random_goal(this)
    tiles = this.random.sample(range(1, len(goal)), this.random.randint(2, len(goal) - 1))
    ring = tiles + [0] * this.random.randint(0, 1)
    moved = dict(zip(ring, ring[1:] + ring[:1]))
    case = {"arguments": [tuple(moved.get(tile, tile) for tile in goal), tuple(goal)]}
    return Trial(TilesCheck("misplaced_tiles"), case, planted(expected=len(tiles)))


def _manhattan(this: Round) -> Trial:
    """Pairs of squares, a chosen number of steps apart, swap what they hold."""
    (side, goal), random = _random_goal(this), this.random
    state, steps = goal.copy(), 0
    for _ in range(side):
        down, across = random.randrange(side), random.randrange(side)
        corner = random.randrange(side - down) * side + random.randrange(side - across)
        diagonals = [(0, down * side + across), (across, down * side)]
        one, other = (corner + offset for offset in random.choice(diagonals))
        if (state[one], state[other]) == (goal[one], goal[other]):
            state[one], state[other] = goal[other], goal[one]
            steps += (down + across) * (2 if goal[one] and goal[other] else 1)
    case = {"arguments": [tuple(state), tuple(goal)]}
    return Trial(TilesCheck("manhattan_distance"), case, planted(expected=steps))


def _from_goal(function: str, this: Round, offset: list[Any], distance: float) -> Trial:
    goal = (this.random.randint(-9, 9), this.random.randint(-9, 9))
    point = tuple(at + this.random.choice((-1, 1)) * by for at, by in zip(goal, offset))
    return Trial(ExampleCheck(function), {"arguments": [point, goal]}, planted(expected=distance))


def _straight(this: Round) -> Trial:
    length, bearing = this.random.randint(1, this.size(5, 500)) / 2, this.random.uniform(0, tau)
    offset = [length * cos(bearing), length * sin(bearing)]
    return _from_goal("straight_line_distance", this, offset, length)


def _octile(this: Round) -> Trial:
    diagonal, straight = (this.random.randint(0, this.size(2, 30)) for _ in range(2))
    offset = this.random.sample([diagonal, diagonal + straight], 2)
    return _from_goal("octile_distance", this, offset, straight + diagonal * sqrt(2))


def _passengers(this: Round) -> Trial:
    total = this.random.randint(0, this.size(2, 20))
    foxes = this.random.randint(0, total)
    case = {"arguments": [(foxes, total - foxes, bool(total) and this.random.random() < 0.5)]}
    return Trial(ExampleCheck("passengers_left"), case, planted(expected=total))


def drive(heuristic: Any, case: Any, ask: Ask) -> list[Any]:
    return [heuristic(state, case["seats"]) for state in case["states"]]


class AgreementCheck(Check):
    """The first of the case's `states` is the goal, or the others are each one crossing from it."""

    def run(self, student: Runner, case: Any) -> Run:
        return student.run(Call(self.function, case, f"{__name__}:drive"))

    def compare(self, case: Any, run: Run, key: None) -> Findings:
        if strange := [value for value in run.value if not is_number(value)]:
            problem = f"`{self.function}` did not return a number."
            return {ANSWER: Finding(problem, "a number", show(strange[0]))}
        own, *others = run.value
        expected = 1 + min(others) if others else 0
        if close(own, expected):
            return {}
        problem = f"`{self.function}` is not 0 at the goal."
        if others:
            problem = (
                f"`{self.function}` disagrees with itself. An exact cost is 1 more than the least"
                " after a crossing, so one of these values is not exact."
            )
        return {ANSWER: Finding(problem, f"{figure(expected)} for the first", figure(own))}

    def _calls(self, case: Any) -> list[str]:
        return [f"{self.function}({state}, {case['seats']})" for state in case["states"]]

    def draw(self, case: Any, run: Run, key: None) -> str:
        values = [f" is {show(value)}" for value in run.value or ()] or [""] * len(case["states"])
        first, *rest = (f"  {call}{value}" for call, value in zip(self._calls(case), values))
        return "\n".join([first, *["After one crossing:"] * bool(rest), *rest])

    def snippet(self, failure: Failure, key: None) -> Snippet:
        return Snippet([f"print({call})" for call in self._calls(failure.case)])


def _crossings(this: Round) -> Trial:
    random, seats = this.random, this.random.randint(2, this.size(2, 5))
    foxes, chickens = (random.randint(0, this.size(0, 12)) for _ in range(2))
    is_here = foxes + chickens > 0 and random.random() < 0.5
    states = [(foxes, chickens, is_here)]
    for load in range(1, seats + 1) if states != [_GOAL] else ():
        # Nobody is eaten, so one mix of passengers stands for all.
        if not is_here:
            states.append((foxes, chickens + load, True))
        elif load <= foxes + chickens:
            states.append((max(0, foxes - load), chickens - max(0, load - foxes), False))
    return Trial(AgreementCheck("relaxed_crossings"), {"states": states, "seats": seats})


def drills(shown: Shown) -> Iterator[Drill]:
    exact = "its value, for states that were made at a known distance"
    offers = [
        Drill("misplaced_tiles", exact, "", _misplaced),
        Drill(
            "manhattan_distance",
            exact,
            "boards that are not made by swapping pairs of tiles",
            _manhattan,
        ),
        Drill("straight_line_distance", exact, "", _straight),
        Drill("octile_distance", exact, "", _octile),
        Drill("passengers_left", "its value, for banks of any size", "", _passengers, 50),
        Drill("overestimated_state", "", "whether your state proves the point", None),
        Drill(
            "relaxed_crossings",
            "it is 0 at the goal, and elsewhere 1 more than its own least value after a crossing",
            "states with more than 24 passengers",
            _crossings,
        ),
    ]
    yield from (drill for drill in offers if shown_by(shown, drill.function, ExampleCheck))
    for function in shown:
        if shown_by(shown, function, StrongHeuristicCheck):
            misses = "its tier. The visible test already tries every state and every move"
            yield Drill(function, "", misses, None)
