"""Checks a search that keeps a frontier: was each expansion a legal choice, and a needed one?"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Protocol

from searchlab.checking.base import EFFICIENCY, SOUNDNESS, Findings, close
from searchlab.harness.runs import Run
from searchlab.text import figure, listing
from searchlab.topics.paths.cases import GraphCase
from searchlab.topics.paths.check import GraphCheck, expansions
from searchlab.topics.paths.drawing import Row
from searchlab.topics.paths.held_graph import HeldGraph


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

    def _replay(self, run: Run, key: FrontierKey) -> Iterator[dict[str, Any]]:
        """How things stood before each step, and at the end."""
        history: list[str] = []
        now = key.after(history)
        for name in expansions(run):
            yield now
            if name in now["useful"]:
                history.append(name)
                now = key.after(history)
        yield now

    def review(self, graph: HeldGraph, run: Run, key: FrontierKey, cost: float | None) -> Findings:
        found: Findings = {}
        *before, end = self._replay(run, key)
        for index, (name, now) in enumerate(zip(expansions(run), before)):
            doing = f"expanding {name} at step {index + 1}"
            if name not in now["g"] or (name in now["open"] and name not in now["legal"]):
                why = f"{doing}. {self._rule(name, now)}"
                found.setdefault(SOUNDNESS, self.unsound(why, index))
            elif name not in now["useful"]:
                why = f"{doing}. It had been expanded already, and this can find nothing new."
                found.setdefault(EFFICIENCY, self.wasteful(why, index))
            if name in now["late"]:
                why = f"{doing}. A search that stops at the right time reaches a goal without it."
                found.setdefault(EFFICIENCY, self.wasteful(why, index))
        if early := self._early(run, end, cost):
            found.setdefault(SOUNDNESS, self.unsound(early, len(run.steps)))
        return found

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
        if not self.order:
            return super().rows(case, run, key)
        # A beam forgets the states that it drops.
        graph, choices = HeldGraph(case), "legal" if self.order == "beam" else "open"
        return [
            Row(
                name,
                now["g"].get(name),
                graph.h(name) if self.informed else None,
                now["priority"].get(name) if self.order == "f" else None,
                {state: now["priority"][state] for state in now[choices]},
            )
            for name, now in zip(expansions(run), self._replay(run, key))
        ]
