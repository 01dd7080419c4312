"""Graphs and grids, with the frontier that a run's own expansions leave, and the path it gave."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections import Counter
from math import sqrt
from typing import Any

from searchlab.checks.graph_proxy import HeldGraph
from searchlab.problems.grid import Grid
from searchlab.protocols import Problem, State
from searchlab.viewer.scenes.base import VIEW, Changes, Scene, short
from searchlab.viewer.timeline import END, Moment, Timeline
from searchlab.viewer.tracer import EXPANSION


class RouteScene(Scene, ABC):
    """A state's g is the cost of the cheapest way to it through what has been expanded."""

    def __init__(self, timeline: Timeline, problem: Problem, informed: bool) -> None:
        super().__init__(timeline)
        self.problem, self.informed = problem, informed
        self._g: dict[State, float] = {problem.start(): 0}
        self._expansions: Counter[State] = Counter()
        self._wrong = None if timeline.wrong is None else timeline.moments[timeline.wrong]

    @abstractmethod
    def name(self, state: State) -> str: ...

    @abstractmethod
    def h(self, state: State) -> float: ...

    @abstractmethod
    def expanded(self, moment: Moment) -> State | None:
        """The state that this moment expands, if any."""

    def path(self) -> list[State]:
        """As much of the answer as can be followed."""
        states, answer = [self.problem.start()], self.timeline.run.value
        for action in answer if isinstance(answer, (list, tuple)) else ():
            moves = self.problem.successors(states[-1])
            following = [state for offered, state, _ in moves if offered == action]
            if not following:
                break
            states.append(following[0])
        return states

    def headings(self) -> list[str]:
        return ["state", "g", "h", "f"] if self.informed else ["state", "g"]

    def opening(self) -> Changes:
        start = self.problem.start()
        return {self.name(start): self._reached(start) | {"mark": "frontier"}}

    def _reached(self, state: State) -> dict[str, Any]:
        g, h = self._g[state], self.h(state)
        figures = [g, h, g + h] if self.informed else [g]
        return {"row": [self.name(state), *map(short, figures)], "rank": round(g + h, 6)}

    def follow(self, moment: Moment) -> Changes:
        if moment.kind == END:
            return {VIEW: {"focus": None, "path": list(map(self.name, self.path()))}}
        state = self.expanded(moment)
        if state is None:
            return {}
        self._expansions[state] += 1
        changes: Changes = {VIEW: {"focus": self.name(state)}}
        for _, child, cost in self.problem.successors(state) if state in self._g else ():
            g = self._g[state] + cost
            if child not in self._g or g < self._g[child] - 1e-9:
                self._g[child] = g
                waits = {} if child in self._expansions else {"mark": "frontier"}
                changes[self.name(child)] = self._reached(child) | waits
        changes[self.name(state)] = {
            "mark": "wasted" if moment is self._wrong else "expanded",
            "order": moment.number,
            "times": self._expansions[state],
        }
        return changes


class GraphScene(RouteScene):
    script = "graph"

    def __init__(self, timeline: Timeline) -> None:
        self.graph = HeldGraph(timeline.case)
        super().__init__(timeline, self.graph, informed="h" in timeline.case)

    def name(self, state: State) -> str:
        return str(state)

    def h(self, state: State) -> float:
        return self.graph.h(state)

    def expanded(self, moment: Moment) -> State | None:
        return moment.step.subject if moment.step else None

    def drawing(self) -> dict[str, Any]:
        graph = self.graph
        costs: dict[tuple[str, str], list[str]] = {}
        for tail, head, cost in self.timeline.case["edges"]:
            costs.setdefault((tail, head), []).append(short(cost))
        states = dict.fromkeys([*graph.states(), *sorted(graph.goals)])
        return {
            "headings": self.headings(),
            "start": graph.start(),
            "nodes": [
                {
                    "name": name,
                    "goal": graph.is_goal(name),
                    "h": self.informed and short(self.h(name)),
                }
                for name in states
            ],
            "edges": [[*ends, ", ".join(labels)] for ends, labels in costs.items()],
        }


class GridScene(RouteScene):
    """The search runs beside the grid, so its expansions come from the trace."""

    script = "grid"

    def __init__(self, timeline: Timeline) -> None:
        case = timeline.case
        self.grid = Grid(case["rows"], case["start"], case["goal"], case.get("diagonal", True))
        self._any_angle = "Waypoint" in type(timeline.check).__name__
        super().__init__(timeline, self.grid, informed=not self._any_angle)

    def name(self, state: State) -> str:
        return f"{state[0]},{state[1]}"

    def h(self, state: State) -> float:
        near, far = sorted(abs(one - other) for one, other in zip(state, self.grid.goal))
        return 0.0 if self._any_angle else float(far + (sqrt(2) - 1) * near)

    def expanded(self, moment: Moment) -> State | None:
        found = moment.kind == EXPANSION and re.fullmatch(r"expand \((\d+), (\d+)\)", moment.text)
        cell = (int(found[1]), int(found[2])) if found else None
        return cell if cell and self.grid.is_open(cell) else None

    def path(self) -> list[State]:
        answer = self.timeline.run.value
        if not self._any_angle:
            return super().path()
        return [point for point in (answer if isinstance(answer, list) else ()) if _is_cell(point)]

    def drawing(self) -> dict[str, Any]:
        grid = self.grid
        rows = [
            "".join(".#"[not grid.is_open((x, y))] for x in range(grid.width))
            for y in range(grid.height)
        ]
        ends = {"start": self.name(grid.start()), "goal": self.name(grid.goal)}
        return {"headings": self.headings(), "rows": rows, **ends}


def _is_cell(point: Any) -> bool:
    return isinstance(point, (list, tuple)) and list(map(type, point)) == [int, int]
