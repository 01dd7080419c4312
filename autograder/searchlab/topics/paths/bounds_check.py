"""Checks a search that holds one path at a time, and so may visit a state more than once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Protocol

from searchlab.checking.base import EFFICIENCY, SOUNDNESS, Findings, Technique, close
from searchlab.harness.runs import Run
from searchlab.text import count, figure
from searchlab.topics.paths.cases import GraphCase
from searchlab.topics.paths.check import GraphCheck, expansions
from searchlab.topics.paths.drawing import Row
from searchlab.topics.paths.held_graph import HeldGraph
from searchlab.topics.paths.likeness import Trace


class BoundsKey(Protocol):
    def bounds(self) -> dict[str, Any]:
        """`levels`: the lowest bound that lets each state in, goals aside. `visits`: how often
        one round may expand each state. `rounds`: the most rounds that any correct search needs.
        """


@dataclass(frozen=True)
class BoundsCheck(GraphCheck):
    # Whether the search runs in rounds under a rising bound. Backtracking does not.
    deepens: bool = False

    def review(self, graph: HeldGraph, run: Run, key: BoundsKey, cost: float | None) -> Findings:
        names, start, bounds = expansions(run), graph.start(), key.bounds()
        # A round begins at the start, so rounds cannot be told apart if an edge leads there.
        if self.deepens and graph.leads_to(start):
            return {}
        found: Findings = {}
        wrong = [*self._jumps(graph, names), *self._skips(graph, run, bounds["levels"], cost)]
        if wrong:
            step, why = min(wrong)
            found[SOUNDNESS] = self.unsound(why, step)
        if waste := next(self._waste(graph, names, bounds), None):
            found[EFFICIENCY] = self.wasteful(waste[1], waste[0])
        return found

    def needed(self, graph: HeldGraph, run: Run, key: BoundsKey) -> int:
        wasted = {step for step, _ in self._waste(graph, expansions(run), key.bounds())}
        return len(run.steps) - len(wasted)

    def likeness(
        self, trace: Trace, path: list[str], run: Run, found: Findings
    ) -> Technique | None:
        is_other = (
            self._lacks_rounds(trace) if self.deepens else self._lacks_backtracking(trace, path)
        )
        if is_other:
            return Technique.ABSENT if found else None
        return None if is_other is None else Technique.SHOWN

    def _lacks_rounds(self, trace: Trace) -> bool | None:
        if trace.graph.leads_to(trace.graph.start()):
            return None
        others = ["depth", "g"] if self.informed else []
        return not trace.restarts() or any(map(trace.is_like, others))

    def _lacks_backtracking(self, trace: Trace, path: list[str]) -> bool | None:
        if trace.deepens():
            return True
        if not trace.is_like(""):
            return trace.is_like("depth") or trace.is_like("g")
        if trace.restarts():
            return None
        if len(set(trace.names)) < len(trace.names):
            return False
        if len(path) < 2 or trace.is_like("depth") or trace.is_like("g"):
            return None
        # Plain depth-first search stops at its first goal, and never comes to a state again.
        return False if trace.passes_a_goal(path) else trace.skips_a_second_route(path) or None

    def _jumps(self, graph: HeldGraph, names: list[str]) -> Iterator[tuple[int, str]]:
        path: list[str] = []
        for index, name in enumerate(names):
            while path and name not in graph.children(path[-1]):
                path.pop()
            if not path and name != graph.start():
                yield index, (
                    f"expanding {name} at step {index + 1}. That is not depth first: no state on"
                    " the path that it was following leads there."
                )
                return
            path.append(name)

    def _skips(
        self, graph: HeldGraph, run: Run, levels: dict[str, float], cost: float | None
    ) -> Iterator[tuple[int, str]]:
        measure = "depth" if self.by_steps else "f" if self.informed else "g"
        waiting = dict(sorted(levels.items(), key=lambda item: item[::-1]))
        bound, rounds = 0.0, 0
        for index, name in enumerate(expansions(run)):
            if name == graph.start() and waiting:
                rounds += 1
                # A first depth limit may be 0 or 1.
                bound = max(next(iter(waiting.values())), self.by_steps)
            level = waiting.pop(name, bound)
            if self.deepens and level > bound and not close(level, bound):
                yield index, (
                    f"expanding {name}, with {measure} = {figure(level)}, at step {index + 1}, in"
                    f" round {rounds}. That round should go no further than {measure} ="
                    f" {figure(bound)}, and the next should begin again from the start."
                )
                return
        for name, level in list(waiting.items())[:1]:
            # A goal that is one action away may be returned as soon as it is seen.
            below = cost is not None and level + self.by_steps < cost and not close(level, cost)
            if below or run.value is None:
                why = f"returning without expanding {name}, with {measure} = {figure(level)}."
                yield len(run.steps), why

    def _waste(
        self, graph: HeldGraph, names: list[str], bounds: dict[str, Any]
    ) -> Iterator[tuple[int, str]]:
        visits: Counter[str] = Counter()
        rounds = 0
        for index, name in enumerate(names):
            doing = f"expanding {name} at step {index + 1}"
            if self.deepens and name == graph.start():
                rounds += 1
                visits.clear()
                if rounds > bounds["rounds"]:
                    enough = count(bounds["rounds"], "round")
                    yield index, f"{doing}, to begin round {rounds}. It needs at most {enough}."
            visits[name] += 1
            allowed = bounds["visits"].get(name, 0)
            if visits[name] > allowed:
                paths = count(allowed, "path") if allowed else "no path"
                yield index, f"{doing}. The search needs to follow {paths} to it, and no more."

    def rows(self, case: GraphCase, run: Run, key: BoundsKey) -> list[Row]:
        if not self.informed or case.get("answer_only"):
            return super().rows(case, run, key)
        graph, levels = HeldGraph(case), key.bounds()["levels"]
        return [
            (
                Row(name, levels[name] - graph.h(name), graph.h(name), levels[name])
                if name in levels
                else Row(name)
            )
            for name in expansions(run)
        ]
