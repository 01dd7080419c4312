"""Best-first mistakes as they come out in other styles, and other sizes, than their samples'."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from math import inf
from typing import Any

from searchlab import Problem, State
from searchlab.frontiers import PriorityQueue


def _search(
    scale: float,
    skips_stale: bool,
    problem: Problem,
    heuristic: Callable[[State], float] = lambda state: 0,
    weight: float = 1,
) -> list[Any] | None:
    """Keeps a table of costs, and no set of expanded states."""
    costs: dict[State, float] = {problem.start(): 0}
    frontier: PriorityQueue[tuple[State, float, list[Any]]] = PriorityQueue()
    frontier.push((problem.start(), 0, []), 0)
    while frontier:
        state, cost, path = frontier.pop()
        if problem.is_goal(state):
            return path
        if skips_stale and cost > costs[state]:
            continue
        for action, child, step in problem.successors(state):
            if (g := cost + step) < costs.get(child, inf):
                costs[child] = g
                frontier.push((child, g, [*path, action]), g + scale * weight * heuristic(child))
    return None


def mistaken_searches(algorithm: str) -> Iterator[tuple[str, Callable[..., Any]]]:
    if algorithm in ("uniform-cost", "A*", "weighted A*"):
        yield "stale_entry", partial(_search, 1, False)
    for scale in (0.5, 0.9, 1.1, 1.2, 1.5, 2, 3) if algorithm == "A*" else ():
        yield "inflates_h" if scale > 1 else "deflates_h", partial(_search, scale, True)
