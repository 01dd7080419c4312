"""Tells which algorithms a run's expansions could have come from.

A small graph fits many algorithms at once, so a likeness matters only where the run is at fault.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from math import inf
from typing import Any

from searchlab.checking.base import close
from searchlab.topics.paths.held_graph import HeldGraph

_MANY = 8


class Trace:
    """`distances` gives the fewest actions and the least cost with which each state is reached."""

    def __init__(self, graph: HeldGraph, names: list[str], distances: dict[str, Any]) -> None:
        self.graph, self.names, self._distances = graph, names, distances

    def is_walk(self) -> bool:
        """Whether it never came back to try another action."""
        return all(after in self.graph.children(name) for name, after in pairwise(self.names))

    def is_like(self, order: str) -> bool:
        """For a frontier ordered by "depth", "g", "h" or "f", or "" for a search by depth first."""
        if not order:
            tops = [branch[1] for branch in self.branches() if len(branch) == 2]
            is_unbroken = all(branch[0] == self.graph.start() for branch in self.branches())
            return is_unbroken and self._keeps_the_order(tops)
        if order == "depth" and not self._keeps_the_order(self.names):
            return False
        met, waiting = {self.graph.start(), *self.graph.goals}, {self.graph.start()}
        for name in dict.fromkeys(self.names):
            if name in waiting:
                rank, lowest = self._rank(name, order), min(self._rank(n, order) for n in waiting)
                if not close(rank, lowest):
                    return False
                new = set(self.graph.children(name)) - met
                met, waiting = met | new, (waiting | new) - {name}
        return True

    def _keeps_the_order(self, names: list[str]) -> bool:
        """Any order of a start's many successors fits a plain stack or queue, but they keep one."""
        given = list(dict.fromkeys(self.graph.children(self.graph.start())))
        places = [given.index(name) for name in dict.fromkeys(names) if name in given]
        return len(given) < _MANY or sorted(places) in (places, places[::-1])

    def _rank(self, name: str, order: str) -> float:
        depth, g = self._distances.get(name, (inf, inf))
        h = self.graph.h(name)
        return float({"depth": depth, "g": g, "h": h, "f": g + h}[order])

    def branches(self) -> Iterator[list[str]]:
        """The path that each expansion ends, if the search is depth first."""
        branch: list[str] = []
        for name in self.names:
            while branch and name not in self.graph.children(branch[-1]):
                branch.pop()
            branch.append(name)
            yield branch

    def meets_a_goal(self) -> bool:
        return any(self.graph.goals.intersection(self.graph.children(n)) for n in set(self.names))

    def restarts(self) -> bool:
        return self.names.count(self.graph.start()) > 1

    def deepens(self) -> bool:
        """Whether it began again from the start, and then went further than before."""
        start, seen, has_restarted = self.graph.start(), set[str](), False
        for name in () if self.graph.leads_to(start) else self.names:
            if has_restarted and name not in seen:
                return True
            has_restarted |= name == start and len(seen) > 1
            seen.add(name)
        return False

    def proves_cheapest(self, cost: float) -> bool:
        """Whether it expanded every state that is cheaper to reach than this, and no goal is."""
        cheaper = {n for n, (_, g) in self._distances.items() if g < cost and not close(g, cost)}
        return cheaper <= set(self.names) - self.graph.goals

    def passes_a_goal(self, path: list[str]) -> bool:
        """Whether it backed out of a state beside a goal. `path` is the states of its answer."""
        *_, last = self.branches()
        before = self.names[: self.names.index(path[-2])] if path[-2] in self.names else []
        beside = {name for name in before if self.graph.goals & {*self.graph.children(name)}}
        return path[-2] not in last or not beside <= set(path)

    def skips_a_second_route(self, path: list[str]) -> bool:
        """Whether it backed out of a state without following it to one that was expanded before."""
        return any(
            child in self.names[:index] and child not in branch
            for index, branch in enumerate(self.branches())
            if branch[-1] not in path
            for child in self.graph.children(branch[-1])
        )
