"""Mistakes in a graph search, in the styles that other courses' pseudocode teaches."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count, product
from typing import Any

from searchlab import Problem, State

# Of a node's number of actions, its g, its h and its age.
Priority = Callable[[int, float, float, int], float]


@dataclass(frozen=True)
class _Search:
    """Never queues a state that has been queued before."""

    priority: Priority
    ties_by_state: bool = False
    tests_children: bool = False
    # Whether it does queue such a state after all, until that has been expanded.
    marks_when_popped: bool = False

    def __call__(
        self, problem: Problem, heuristic: Callable[[State], float] = lambda state: 0
    ) -> list[Any] | None:
        ages, start = count(1), problem.start()
        frontier: list[tuple[Any, ...]] = [(0, 0, 0, 0, start, [])]
        queued, expanded = {start}, set()
        while frontier:
            *_, cost, state, path = heappop(frontier)
            if problem.is_goal(state):
                return list(path)
            if state in expanded:
                continue
            expanded.add(state)
            for action, child, step in problem.successors(state):
                if child in (expanded if self.marks_when_popped else queued):
                    continue
                if self.tests_children and problem.is_goal(child):
                    return [*path, action]
                queued.add(child)
                age, g = next(ages), cost + step
                place = self.priority(len(path) + 1, g, heuristic(child), age)
                tie = child if self.ties_by_state else 0
                heappush(frontier, (place, tie, age, g, child, [*path, action]))
        return None


_WRONG_END: dict[str, Priority] = {
    "depth-first": lambda steps, g, h, age: age,
    "breadth-first": lambda steps, g, h, age: -age,
}
_WRONG_ORDER: dict[str, tuple[str, Priority]] = {
    "uniform-cost": ("counts_actions", lambda steps, g, h, age: steps),
    "A*": ("orders_by_h", lambda steps, g, h, age: h),
}


def textbook_mistakes(algorithm: str) -> Iterator[tuple[str, Callable[..., Any]]]:
    if algorithm in _WRONG_END:
        for early, late in product((False, True), repeat=2):
            yield "wrong_frontier", _Search(_WRONG_END[algorithm], False, early, late)
    if algorithm in _WRONG_ORDER:
        slug, priority = _WRONG_ORDER[algorithm]
        for by_state in (False, True):
            yield "keeps_first_route", _Search(lambda steps, g, h, age: g + h, by_state)
            for late in (False, True):
                yield slug, _Search(priority, by_state, False, late)
