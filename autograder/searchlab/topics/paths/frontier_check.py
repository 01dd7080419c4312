"""Checks a search that keeps a frontier: was each expansion a legal choice, and a needed one?"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, Protocol

from searchlab.checking.base import EFFICIENCY, SOUNDNESS, Findings, Technique, close
from searchlab.harness.runs import Run
from searchlab.problems.routes import path_cost
from searchlab.text import figure, listing
from searchlab.topics.paths.cases import GraphCase
from searchlab.topics.paths.check import GraphCheck, chose_wrongly, expansions
from searchlab.topics.paths.drawing import Row
from searchlab.topics.paths.held_graph import HeldGraph
from searchlab.topics.paths.likeness import Trace

# With this many states there are so few orders that a run is always followed to its end.
_FEW_STATES = 4
# For each order of the frontier, those of the algorithms that may be handed in under its name.
_OTHERS = {
    "": ["depth", "g"],
    "depth": ["", "g"],
    "g": ["", "depth"],
    "h": ["", "depth", "g", "f"],
    "f": ["", "depth", "g", "h"],
    "beam": ["", "depth", "g", "h", "f"],
}


def ends_at_a_fault(graph: HeldGraph) -> bool:
    """Whether a run is followed only up to its first wrong step, which keeps a frozen key small."""
    may_end = graph.case.get("ordinary", False) or "before" in graph.case
    return may_end and len(graph.states()) > _FEW_STATES


def is_illegal(name: str, now: dict[str, Any]) -> bool:
    return name not in now["g"] or (name in now["open"] and name not in now["legal"])


class FrontierKey(Protocol):
    def after(self, history: list[str]) -> dict[str, Any]:
        """How things stand after these expansions.

        `g` and `priority` cover the states reached. Of those, `open` are not yet expanded,
        `legal` may be next, `useful` would add something, and `late` are past a goal's turn.
        """


@dataclass(frozen=True)
class FrontierCheck(GraphCheck):
    # What the frontier is ordered by: "f", "g", "h", "depth", "beam", or "" for a stack.
    order: str = ""

    def _replay(self, graph: HeldGraph, run: Run, key: FrontierKey) -> Iterator[dict[str, Any]]:
        """How things stood before each step, and at the end, for as far as the run is followed."""
        history: list[str] = []
        now, may_end = key.after(history), ends_at_a_fault(graph)
        for name in expansions(run):
            yield now
            if may_end and (is_illegal(name, now) or name in now["late"]):
                return
            if name in now["useful"]:
                history.append(name)
                now = key.after(history)
        yield now

    def review(self, graph: HeldGraph, run: Run, key: FrontierKey, cost: float | None) -> Findings:
        found: Findings = {}
        stood = list(self._replay(graph, run, key))
        for index, (name, now) in enumerate(zip(expansions(run), stood)):
            doing = f"expanding {name} at step {index + 1}"
            if is_illegal(name, now):
                why = f"{doing}. {self._rule(name, now)}"
                found.setdefault(SOUNDNESS, self.unsound(why, index))
            elif name not in now["useful"]:
                why = f"{doing}. It had been expanded already, and this can find nothing new."
                found.setdefault(EFFICIENCY, self.wasteful(why, index))
            if name in now["late"]:
                why = f"{doing}. A search that stops at the right time reaches a goal without it."
                found.setdefault(EFFICIENCY, self.wasteful(why, index))
        if len(stood) > len(run.steps) and (early := self._early(run, stood[-1], cost)):
            found.setdefault(SOUNDNESS, self.unsound(early, len(run.steps)))
        return found

    def needed(self, graph: HeldGraph, run: Run, key: FrontierKey) -> int:
        steps = zip(expansions(run), self._replay(graph, run, key))
        return sum(name in now["useful"] and name not in now["late"] for name, now in steps)

    def likeness(
        self, trace: Trace, path: list[str], run: Run, found: Findings
    ) -> Technique | None:
        if trace.deepens():
            return Technique.ABSENT if found else None
        # Backtracking is depth first too, but goes on until its path is the cheapest.
        may_backtrack = not self.order and len(path) > 1
        if may_backtrack and trace.proves_cheapest(path_cost(trace.graph, run.value)):
            goes_on = trace.passes_a_goal(path) or chose_wrongly(run, found)
            return Technique.ABSENT if found and goes_on else None
        is_weighted = self.order == "f" and "arguments" in trace.graph.case
        if any(map(trace.is_like, _OTHERS[self.order] + ["f"] * is_weighted)):
            return Technique.ABSENT if chose_wrongly(run, found) else None
        return None if trace.restarts() else Technique.SHOWN

    def _rule(self, name: str, now: dict[str, Any]) -> str:
        legal, priority = now["legal"], now["priority"]
        if name not in priority:
            return "No expansion had reached it."
        if not legal:
            return "The beam was empty, so the search was over."
        choices = listing(legal, "or")
        if self.order == "beam":
            return f"The beam held no place for it then: next was {choices}."
        if not self.order:
            return f"Depth-first search finishes its newest branch first, so next was {choices}."
        best = min(legal, key=priority.get)
        return (
            f"It had {self.order} = {figure(priority[name])}, but {best} was on the frontier"
            f" with {self.order} = {figure(priority[best])}."
        )

    def _early(self, run: Run, end: dict[str, Any], cost: float | None) -> str | None:
        """Why it was too soon to return."""
        if run.value is None and end["legal"]:
            return f"giving up while {end['legal'][0]} was still on the frontier."
        if cost is None or self.order not in ("f", "g"):
            return None
        for priority, name in sorted((end["priority"][name], name) for name in end["open"]):
            if priority < cost and not close(priority, cost):
                return (
                    f"returning a path of cost {figure(cost)} while {name} was on the frontier"
                    f" with {self.order} = {figure(priority)}."
                )
        return None

    def rows(self, case: GraphCase, run: Run, key: FrontierKey) -> list[Row]:
        if not self.order or case.get("answer_only"):
            return super().rows(case, run, key)
        # A beam forgets the states that it drops.
        graph, choices = HeldGraph(case), "legal" if self.order == "beam" else "open"
        names = expansions(run)
        stood = list(self._replay(graph, run, key))[: len(names)]
        return [
            (
                Row(
                    name,
                    now["g"].get(name),
                    graph.h(name) if self.informed else None,
                    now["priority"].get(name) if self.order == "f" else None,
                    {state: now["priority"][state] for state in now[choices]},
                )
                if now
                else Row(name)
            )
            for name, now in zip_longest(names, stood)
        ]
