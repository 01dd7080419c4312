"""What is true of a graph: its distances, and what a search that remembers nothing would visit."""

from __future__ import annotations

from collections import Counter
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import Any

from searchlab import Problem, State
from searchlab.topics.paths.held_graph import HeldGraph

# Above rounding error at the size of any scored cost, and below any real difference.
SLACK = 1e-7


def cheapest(problem: Problem, by_steps: bool = False) -> dict[State, tuple[float, list[Any]]]:
    """The cost and a best path for each state, nearest first. Paths stop at goals."""
    best: dict[State, tuple[float, list[Any]]] = {}
    ages = count(1)
    frontier: list[tuple[float, int, State, list[Any]]] = [(0, 0, problem.start(), [])]
    while frontier:
        cost, _, state, path = heappop(frontier)
        if state not in best:
            best[state] = cost, path
            for action, child, step in () if problem.is_goal(state) else problem.successors(state):
                if child not in best:
                    total = cost + (1 if by_steps else step)
                    heappush(frontier, (total, next(ages), child, [*path, action]))
    return best


class SolvedGraph:
    def __init__(self, graph: HeldGraph, by_steps: bool, informed: bool) -> None:
        self.graph, self.by_steps, self.informed = graph, by_steps, informed
        self.best = cheapest(graph, by_steps)
        ends = (found for name, found in self.best.items() if graph.is_goal(name))
        nearest = next(ends, None)
        self.optimum = nearest[0] if nearest else inf
        self.path = nearest[1] if nearest else None

    def h(self, name: str) -> float:
        return self.graph.h(name) if self.informed else 0

    def moves(self, name: str) -> list[tuple[str, float]]:
        return [(head, 1 if self.by_steps else c) for _, head, c in self.graph.successors(name)]

    def solution(self) -> dict[str, Any]:
        limit = None if self.path is None else self.limit()
        return {"path": self.path, "limit": limit, "may_fail": self.path is None}

    def distances(self) -> dict[str, list[float]]:
        """The fewest actions and the least cost with which each state is reached."""
        fewest, least = (cheapest(self.graph, by_steps) for by_steps in (True, False))
        return {name: [fewest[name][0], least[name][0]] for name in least}

    def limit(self) -> float | None:
        """The most that a returned path may cost."""
        return self.optimum

    def walks(self, bounded: bool, most: int) -> list[tuple[str, float]] | None:
        """The end and the f of each walk within the optimum, or else of each path with no loop.

        None if there are more of them than `most`.
        """
        ends: list[tuple[str, float]] = []
        waiting: list[tuple[tuple[str, ...], float]] = [((self.graph.start(),), 0)]
        while waiting:
            walk, cost = waiting.pop()
            f = cost + self.h(walk[-1])
            if f > self.optimum + SLACK if bounded else walk[-1] in walk[:-1]:
                continue
            ends.append((walk[-1], f))
            if len(ends) > most:
                return None
            if not (bounded and self.graph.is_goal(walk[-1])):
                waiting += [((*walk, head), cost + step) for head, step in self.moves(walk[-1])]
        return ends


class BoundedGraph(SolvedGraph):
    """The key for backtracking, iterative deepening and IDA*."""

    deepens = True

    def bounds(self) -> dict[str, Any]:
        levels = {
            name: cost + self.h(name)
            for name, (cost, _) in self.best.items()
            if not self.graph.is_goal(name)
        }
        ends = self.walks(self.deepens, 10_000) or []
        visits = Counter(name for name, _ in ends)
        # With no path, a round may be spent on seeing that nothing was cut off.
        return {"levels": levels, "visits": dict(visits), "rounds": len({f for _, f in ends}) + 2}
