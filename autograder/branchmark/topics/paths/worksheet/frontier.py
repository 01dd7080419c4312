"""One search of a graph, with a switch for each algorithm and each usual mistake."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from branchmark.topics.paths.worksheet.graphs import GOAL, START, DrawnCase

# What becomes of a second route to a state that is waiting: it replaces the first if it is
# cheaper, or never, or always, or both wait.
CHEAPER, NEVER, ALWAYS, BOTH = "cheaper", "never", "always", "both"


class Route(NamedTuple):
    path: tuple[str, ...]
    g: float
    h: float
    # The cost of its last edge, the sum of h along it, and how many routes were made before it.
    last: float
    summed_h: float
    age: int

    @property
    def state(self) -> str:
        return self.path[-1]


class Step(NamedTuple):
    taken: Route
    # In the order in which they would be taken.
    frontier: list[Route]
    # Each waiting route that was replaced, with its replacement.
    replaced: list[tuple[Route, Route]]


@dataclass(frozen=True)
class Search:
    # The lowest is taken first, and among equals the first in the alphabet.
    priority: Callable[[Route], Any]
    second_route: str = CHEAPER
    stops_at_generation: bool = False
    takes_twice: bool = False

    def steps(self, case: DrawnCase) -> Iterator[Step]:
        h, age, done = case.get("h", {}), 0, set()
        frontier = [Route((START,), 0, h.get(START, 0), 0, h.get(START, 0), 0)]
        while frontier:
            taken, replaced = frontier.pop(0), []
            done.add(taken.state)
            if taken.state == GOAL:
                yield Step(taken, [], [])
                return
            for tail, head, cost in case["edges"]:
                if tail != taken.path[-1] or head in done:
                    continue
                age, estimate = age + 1, h.get(head, 0)
                path, summed = (*taken.path, head), taken.summed_h + estimate
                route = Route(path, taken.g + cost, estimate, cost, summed, age)
                rival = next((each for each in frontier if each.path[-1] == head), None)
                if rival is None or self.second_route == BOTH:
                    frontier.append(route)
                elif self.second_route == ALWAYS or (
                    self.second_route == CHEAPER and route.g < rival.g
                ):
                    frontier[frontier.index(rival)] = route._replace(age=rival.age)
                    replaced.append((rival, route))
            frontier = [each for each in frontier if self.takes_twice or each.path[-1] not in done]
            frontier.sort(key=self._rank)
            yield Step(taken, list(frontier), replaced)

    def _rank(self, route: Route) -> Any:
        state = route.path[-1]
        return not (self.stops_at_generation and state == GOAL), self.priority(route), state
