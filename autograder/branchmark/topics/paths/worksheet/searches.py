"""Five searches by hand: which states are taken, in what order, and which path comes back."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from math import ceil

from branchmark.topics.paths.worksheet.frontier import ALWAYS, BOTH, NEVER, Route, Search, Step
from branchmark.topics.paths.worksheet.graphs import (
    START,
    DrawnCase,
    consistent_estimates,
    costs_to_goal,
    draw_graph,
    random_graph,
    states_of,
)
from branchmark.worksheets import Answer, Exercise, Kind, Part, Pieces, Table, Working, words

DEPTH_FIRST = Search(lambda route: -len(route.path), BOTH)
BREADTH_FIRST = Search(lambda route: route.age, NEVER)
UNIFORM_COST = Search(lambda route: route.g)
GREEDY = Search(lambda route: route.h, NEVER)
A_STAR = Search(lambda route: route.g + route.h)

_AT_GENERATION = "The search stops when the goal is generated"
_FIRST_ROUTE = "The first route to a queued state is kept"
_LAST_EDGE = "The priority uses only the last edge's cost"
_WRONG_END = "The frontier is emptied from the wrong end"
_NO_H = "The heuristic is ignored"
_STOP = "Stop when G is taken from the frontier, not when it is added. Never take a state twice."
_TIES = "Among equals, take the first in the alphabet."
_CHEAPER = "A strictly cheaper route to a state on the frontier replaces the old one."
_FIRST_STAYS = "A state that is already on the frontier is not added again, and keeps its route."


def _arrows(path: Sequence[str]) -> str:
    return "→".join(path)


class _SearchKind(Kind):
    search: Search
    # Its title, in the middle of a sentence.
    called: str
    slips: Mapping[str, Search]
    conventions: Sequence[str]
    # What the key shows of each waiting route.
    measure = ""
    weighted, informed = True, False
    # The share of edges that point left, and the least share of the states that it takes.
    backward, share_taken = 0.0, 0.75

    def make(self, rng: random.Random, size: str) -> DrawnCase | None:
        case = random_graph(rng, size, range(1, 10) if self.weighted else [1], self.backward)
        if case is None:
            return None
        if self.informed:
            if not (h := self._estimates(rng, case)):
                return None
            case["h"] = h
        steps = list(self.search.steps(case))
        is_long = len(steps) >= self.share_taken * len(states_of(case))
        return case if is_long and self._is_worth_asking(case, steps) else None

    def _estimates(self, rng: random.Random, case: DrawnCase) -> dict[str, float] | None:
        return consistent_estimates(rng, case)

    def _is_worth_asking(self, case: DrawnCase, steps: list[Step]) -> bool:
        return True

    def _answer(self, search: Search, case: DrawnCase) -> Answer:
        taken = [step.taken for step in search.steps(case)]
        answer = {"order": [route.state for route in taken], "path": list(taken[-1].path)}
        return answer | {"cost": taken[-1].g} if self.weighted else answer

    def solve(self, case: DrawnCase) -> Answer:
        return self._answer(self.search, case)

    def mistakes(self, case: DrawnCase) -> Iterator[tuple[str, Answer]]:
        return ((name, self._answer(slip, case)) for name, slip in self.slips.items())

    def effort(self, case: DrawnCase) -> tuple[int, int]:
        steps = list(self.search.steps(case))
        return len(steps), sum(len(step.replaced) for step in steps)

    def _captions(self, case: DrawnCase) -> dict[str, str]:
        return {name: f"h = {words(h)}" for name, h in case.get("h", {}).items()}

    def exercise(self, case: DrawnCase) -> Exercise:
        task = f"Run {self.called} from S to G. Edges go one way"
        task += ", and each is marked with its cost." if self.weighted else "."
        task += " Each state shows h, its estimated cost to G." * self.informed
        parts = [
            Part("The states in the order taken, from S to G:", "order", "Order"),
            Part("The path that is returned:", "path", "Path", _arrows),
            *[Part("The cost of that path:", "cost", "Cost")] * self.weighted,
        ]
        figure = draw_graph(case, self._captions(case), self.weighted)
        return Exercise(task, self.conventions, parts, figure)

    def working(self, case: DrawnCase) -> Working:
        steps = list(self.search.steps(case))
        order, path = [step.taken.state for step in steps], steps[-1].taken.path
        figure = draw_graph(case, self._captions(case), self.weighted, set(pairwise(path)), order)
        rows = [
            [
                number,
                Pieces([self._entry(step.taken)]),
                _arrows(step.taken.path),
                self._waiting(step),
            ]
            for number, step in enumerate(steps, 1)
        ]
        rows[-1][-1] = "The goal is taken, so the search stops."
        frontier = "Frontier afterwards, next first" + f", with {self.measure}" * bool(self.measure)
        legend = "States are numbered as they are taken. The heavy edges are the path."
        if self.weighted and (cheapest := costs_to_goal(case["edges"])[START]) < steps[-1].taken.g:
            legend += f" It is not the cheapest, which costs {words(cheapest)}."
        return Working([Table(["Step", "Takes", "By the route", frontier], rows)], figure, legend)

    def _entry(self, route: Route) -> str:
        if not self.measure:
            return route.state
        terms = f"{words(route.g)}+{words(route.h)}=" * ("+" in self.measure)
        return f"{route.state} {terms}{words(self.search.priority(route))}"

    def _waiting(self, step: Step) -> Pieces:
        newest = {route.state: route for route in reversed(step.frontier)}
        shown = [self._entry(route) for route in step.frontier if newest[route.state] is route]
        notes = [f"({old.state}: g falls from {old.g} to {new.g})" for old, new in step.replaced]
        return Pieces(shown + notes)


def _pays_to_improve(search: Search, case: DrawnCase, steps: list[Step]) -> bool:
    """Whether the cheapest path uses a second, cheaper route to some state."""
    *_, last = replace(search, second_route=NEVER).steps(case)
    return last.taken.g > steps[-1].taken.g


class DepthFirst(_SearchKind):
    name, title, search = "dfs", "Depth-first search", DEPTH_FIRST
    called, weighted, backward = title.lower(), False, 0.3
    conventions = [
        "From the current state, go on to its successor that is first in the alphabet and has not"
        " been taken yet.",
        "If there is none, back up along the path to the nearest state that has one.",
        "Stop when G is taken. G waits its turn in the alphabet, like any other state.",
    ]
    slips = {
        "Successors are tried from the end of the alphabet": Search(
            lambda route: (-len(route.path), -route.age), BOTH
        ),
        "A state is ruled out when it is seen, not when it is taken": replace(
            DEPTH_FIRST, second_route=NEVER
        ),
        _AT_GENERATION: replace(DEPTH_FIRST, stops_at_generation=True),
        _WRONG_END: BREADTH_FIRST,
    }

    def mistakes(self, case: DrawnCase) -> Iterator[tuple[str, Answer]]:
        order = self.solve(case)["order"]
        yield "Dead ends are left in the path", {"order": order, "path": order}
        yield from super().mistakes(case)


class BreadthFirst(_SearchKind):
    name, title, search = "bfs", "Breadth-first search", BREADTH_FIRST
    called, weighted, backward = title.lower(), False, 0.1
    conventions = [
        "The frontier is a queue. Add each state's successors in alphabetical order.",
        _FIRST_STAYS,
        _STOP,
    ]
    slips = {
        _AT_GENERATION: replace(BREADTH_FIRST, stops_at_generation=True),
        "Each level is sorted, in place of first in, first out": Search(
            lambda route: len(route.path), NEVER
        ),
        "A later route overwrites the first": replace(BREADTH_FIRST, second_route=ALWAYS),
        "A queued state is added again, and taken twice": replace(
            BREADTH_FIRST, second_route=BOTH, takes_twice=True
        ),
        _WRONG_END: Search(lambda route: -route.age, NEVER),
    }


class UniformCost(_SearchKind):
    name, title, search, measure = "ucs", "Uniform-cost search", UNIFORM_COST, "g"
    called = title.lower()
    conventions = [f"Take the state with the lowest path cost g. {_TIES}", _CHEAPER, _STOP]
    slips = {
        _AT_GENERATION: replace(UNIFORM_COST, stops_at_generation=True),
        _FIRST_ROUTE: replace(UNIFORM_COST, second_route=NEVER),
        "A worse route overwrites a better one": replace(UNIFORM_COST, second_route=ALWAYS),
        _LAST_EDGE: Search(lambda route: route.last),
        "Paths are compared by their number of edges": BREADTH_FIRST,
    }

    def _is_worth_asking(self, case: DrawnCase, steps: list[Step]) -> bool:
        return _pays_to_improve(self.search, case, steps)


class Greedy(_SearchKind):
    name, title, search, measure = "greedy", "Greedy best-first search", GREEDY, "h"
    called, informed = title.lower(), True
    backward, share_taken = 0.2, 0.65
    conventions = [
        f"Take the state on the frontier with the lowest h. {_TIES}",
        _FIRST_STAYS,
        _STOP,
    ]
    slips = {
        "The path cost is added to h": A_STAR,
        _NO_H: UNIFORM_COST,
        "Only the latest state's successors are compared": Search(
            lambda route: (-len(route.path), route.h), BOTH
        ),
        "The cheapest edge is followed, whatever h says": Search(lambda route: route.last, NEVER),
    }

    def _estimates(self, rng: random.Random, case: DrawnCase) -> dict[str, float] | None:
        """Only admissible, since a consistent heuristic seldom makes greedy search turn back."""
        true, states = costs_to_goal(case["edges"]), states_of(case)
        if len(true) < len(states):
            return None
        return {name: rng.randint(ceil(true[name] / 3), int(true[name])) for name in states}

    def _is_worth_asking(self, case: DrawnCase, steps: list[Step]) -> bool:
        return steps[-1].taken.g > costs_to_goal(case["edges"])[START]


class AStar(_SearchKind):
    name, title, search, measure = "astar", "A* search", A_STAR, "g + h = f"
    called, informed = title, True
    conventions = [f"Take the state with the lowest f = g + h. {_TIES}", _CHEAPER, _STOP]
    slips = {
        _AT_GENERATION: replace(A_STAR, stops_at_generation=True),
        _FIRST_ROUTE: replace(A_STAR, second_route=NEVER),
        "The frontier is ordered by h alone": GREEDY,
        _NO_H: UNIFORM_COST,
        "The heuristic is added into the path cost": Search(lambda route: route.g + route.summed_h),
        _LAST_EDGE: Search(lambda route: route.last + route.h),
    }

    def _is_worth_asking(self, case: DrawnCase, steps: list[Step]) -> bool:
        if not _pays_to_improve(self.search, case, steps):
            return False
        *_, last = GREEDY.steps(case)
        return last.taken.g > steps[-1].taken.g


SEARCHES = [DepthFirst(), BreadthFirst(), UniformCost(), Greedy(), AStar()]
