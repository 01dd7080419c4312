"""Replays a search's expansions, and says which may come next under some tie-break."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from math import inf
from typing import Any

from branchmark.topics.paths.key import SLACK, SolvedGraph
from searchlab.topics.paths.frontier_check import ends_at_a_fault, is_illegal
from searchlab.topics.paths.held_graph import HeldGraph


class Replay(SolvedGraph):
    """The best-first family. A subclass changes the priority, or what is legal."""

    # Whether a cheaper path to an expanded state is a reason to expand it again.
    reopens = True

    def __init__(self, graph: HeldGraph, by_steps: bool, informed: bool) -> None:
        super().__init__(graph, by_steps, informed)
        self.weight: float = graph.case.get("arguments", [1])[0]
        self.restart()

    def restart(self) -> None:
        self.history: list[str] = []
        self.g: dict[str, float] = {self.graph.start(): 0}
        self.expanded_at: dict[str, float] = {}

    def expand(self, name: str) -> None:
        self.history.append(name)
        cost = self.expanded_at[name] = self.g[name]
        for head, step in self.moves(name):
            self.g[head] = min(self.g.get(head, inf), cost + step)

    def after(self, history: list[str]) -> dict[str, Any]:
        if history[: len(self.history)] != self.history:
            self.restart()
        for name in history[len(self.history) :]:
            self.expand(name)
        priority = {name: self.priority(name) for name in self.g}
        unexpanded = [name for name in self.g if name not in self.expanded_at]
        return {
            "g": dict(self.g),
            "priority": priority,
            "open": unexpanded,
            "legal": self.legal(unexpanded, priority),
            "useful": unexpanded + [n for n in self.expanded_at if self.reopens and self.again(n)],
            "late": self.late(priority),
        }

    def histories(self, history: list[str]) -> Iterator[list[str]]:
        """Every history that a check can ask about."""
        yield history
        now, may_end = self.after(history), ends_at_a_fault(self.graph)
        for name in now["useful"]:
            if not (may_end and (is_illegal(name, now) or name in now["late"])):
                yield from self.histories([*history, name])

    def priority(self, name: str) -> float:
        return self.g[name] + self.weight * self.h(name)

    def limit(self) -> float | None:
        return self.weight * self.optimum

    def again(self, name: str) -> bool:
        return self.g[name] < self.expanded_at[name] - SLACK

    def legal(self, unexpanded: list[str], priority: dict[str, float]) -> list[str]:
        # To pass over a goal is wasteful, not unsound.
        lowest = min((priority[n] for n in unexpanded if n not in self.graph.goals), default=inf)
        return [name for name in unexpanded if priority[name] <= lowest + SLACK]

    def late(self, priority: dict[str, float]) -> list[str]:
        known = [self.g[goal] for goal in self.graph.goals if goal in self.g]
        ceiling = min([self.weight * self.optimum, *known])
        return [name for name in priority if priority[name] > ceiling + SLACK]


class AnyPathReplay(Replay):
    """A search that promises nothing about the cost of its path."""

    def limit(self) -> float | None:
        return None

    def late(self, priority: dict[str, float]) -> list[str]:
        return [] if self.graph.goals.isdisjoint(self.expanded_at) else list(priority)


class GreedyReplay(AnyPathReplay):
    """Entries for one state tie, so a search that re-opens may take the costlier one first."""

    def restart(self) -> None:
        super().restart()
        self.entries: dict[str, list[float]] = {self.graph.start(): [0]}

    def expand(self, name: str) -> None:
        entries = self.entries[name]
        cost = entries[min(self.history.count(name), len(entries) - 1)]
        super().expand(name)
        for head, step in self.moves(name):
            queued = self.entries.setdefault(head, [])
            if not queued or cost + step < queued[-1]:
                queued.append(cost + step)

    def again(self, name: str) -> bool:
        return super().again(name) or self.history.count(name) < len(self.entries[name])

    def priority(self, name: str) -> float:
        return self.h(name)

    def late(self, priority: dict[str, float]) -> list[str]:
        if self.graph.goals.isdisjoint(priority):
            return []
        return super().late(priority) or [name for name in priority if priority[name] > 0]


class DepthFirstReplay(AnyPathReplay):
    """Marking at push or at pop: a branch is left only once what it discovered is expanded."""

    reopens = False

    def restart(self) -> None:
        super().restart()
        # The states on the current path, each with those that it was the first to reach.
        self.branch: list[tuple[str, list[str]]] = []

    def expand(self, name: str) -> None:
        while self.branch and name not in self.graph.children(self.branch[-1][0]):
            self.branch.pop()
        self.branch.append((name, [c for c in self.graph.children(name) if c not in self.g]))
        super().expand(name)

    def legal(self, unexpanded: list[str], priority: dict[str, float]) -> list[str]:
        choices: set[str] = set()
        for name, discovered in reversed(self.branch):
            choices.update(self.graph.children(name))
            if any(child in unexpanded and child not in self.graph.goals for child in discovered):
                return [name for name in unexpanded if name in choices]
        return unexpanded

    def late(self, priority: dict[str, float]) -> list[str]:
        """In any order, a goal comes off the stack before the branch that found it is left."""
        goals, late = self.graph.goals, super().late(priority)
        if late or not self.graph.case.get("ordinary") or goals.isdisjoint(priority):
            return late
        in_time = set(goals)
        for name, discovered in reversed(self.branch):
            in_time.update(self.graph.children(name))
            if not goals.isdisjoint(discovered):
                return [name for name in priority if name not in in_time]
        return list(priority)


class BeamReplay(AnyPathReplay):
    """Each layer is the best few children of the last, among those never yet in a beam."""

    reopens = False

    @property
    def width(self) -> int:
        return int(self.graph.case["arguments"][0])

    def restart(self) -> None:
        super().restart()
        self.candidates: list[str] = [self.graph.start()]
        self.layer: list[str] = []
        self.finished = False

    def priority(self, name: str) -> float:
        return self.h(name)

    def _children(self, layer: list[str], kept: set[str]) -> list[str]:
        return sorted({child for name in layer for child in self.graph.children(name)} - kept)

    def _beams(self, candidates: list[str]) -> list[list[str]]:
        """The beam under each tie-break."""
        if len(candidates) <= self.width:
            return [candidates]
        last = sorted(map(self.h, candidates))[self.width - 1]
        sure = [name for name in candidates if self.h(name) < last]
        tied = [name for name in candidates if self.h(name) == last]
        return [[*sure, *rest] for rest in combinations(tied, self.width - len(sure))]

    def expand(self, name: str) -> None:
        super().expand(name)
        self.layer.append(name)
        if len(self.layer) >= min(self.width, len(self.candidates)):
            self.finished |= not self.graph.goals.isdisjoint(self.candidates)
            self.candidates, self.layer = self._children(self.layer, set(self.history)), []

    def legal(self, unexpanded: list[str], priority: dict[str, float]) -> list[str]:
        beams = [beam for beam in self._beams(self.candidates) if set(self.layer) <= set(beam)]
        return [name for name in unexpanded if any(name in beam for beam in beams)]

    def late(self, priority: dict[str, float]) -> list[str]:
        return list(priority) if self.finished else super().late(priority)

    def _endings(self, paths: dict[str, list[Any]], kept: set[str]) -> Iterator[list[Any] | None]:
        """What the search returns under each tie-break, from a beam with these paths."""
        if not paths or not self.graph.goals.isdisjoint(paths):
            yield next((paths[name] for name in paths if name in self.graph.goals), None)
            return
        ways = {c: [*paths[name], a] for name in paths for a, c, _ in self.graph.successors(name)}
        for beam in self._beams(self._children(list(paths), kept)):
            yield from self._endings({name: ways[name] for name in beam}, kept.union(beam))

    def solution(self) -> dict[str, Any]:
        endings = list(self._endings({self.graph.start(): []}, {self.graph.start()}))
        path = next((ending for ending in endings if ending is not None), None)
        return {"path": path, "limit": None, "may_fail": None in endings}
