"""Graphs and grids, with the frontier that a run's own expansions leave, and the path it gave."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from math import dist, inf
from typing import Any, ClassVar

from searchlab.protocols import Problem, State
from searchlab.topics.paths.bounds_check import BoundsCheck
from searchlab.topics.paths.check import GraphCheck
from searchlab.topics.paths.frontier_check import FrontierCheck
from searchlab.topics.paths.grid_check import GridCheck, WaypointCheck, grid_of
from searchlab.topics.paths.grid_story import GridStory, cell_of
from searchlab.topics.paths.held_graph import HeldGraph
from searchlab.topics.paths.story import GraphStory, followed
from searchlab.viewer.scene import VIEW, Changes, Scene, short
from searchlab.viewer.timeline import DECISION, END, Moment, Timeline
from searchlab.viewer.values import brief


class RouteScene(Scene, ABC):
    """A state's g is the cost of the cheapest way to it through what has been expanded."""

    files: ClassVar[tuple[str, ...]] = ("routes.js",)
    weight: float = 1

    def __init__(self, timeline: Timeline, problem: Problem, informed: bool) -> None:
        super().__init__(timeline)
        self.problem, self.informed = problem, informed
        self._g: dict[State, float] = {problem.start(): 0}
        self._parents: dict[State, State] = {}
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
        f = g + self.weight * h
        figures = [g, h, f] if self.informed else [g]
        return {"row": [self.name(state), *map(short, figures)], "rank": round(f, 6)}

    def _way(self, state: State, child: State, cost: float) -> tuple[State, float]:
        """The parent and the g that an expansion offers a successor."""
        return state, self._g[state] + cost

    def follow(self, moment: Moment) -> Changes:
        if moment.kind == END:
            return {VIEW: {"focus": None, "path": list(map(self.name, self.path()))}}
        if moment.kind == DECISION and self.timeline.decision:
            return {VIEW: {"focus": self.timeline.decision.subject}}
        state = self.expanded(moment)
        if state is None:
            return {}
        self._expansions[state] += 1
        changes: Changes = {VIEW: {"focus": self.name(state)}}
        for _, child, cost in self.problem.successors(state) if state in self._g else ():
            via, g = self._way(state, child, cost)
            if child not in self._g or g < self._g[child] - 1e-9:
                self._g[child], self._parents[child] = g, via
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
    files = ("vendor/dagre.min.js", "graph.js")
    story = GraphStory

    def __init__(self, timeline: Timeline) -> None:
        check, case = timeline.check, timeline.case
        assert isinstance(check, GraphCheck)
        self.graph = HeldGraph(case)
        super().__init__(timeline, self.graph, check.informed)
        self._rows = check.rows(case, timeline.run, timeline.key)
        self._deepens = isinstance(check, BoundsCheck) and check.deepens
        if isinstance(check, FrontierCheck) and check.order == "f":
            self.weight = case.get("arguments", [1])[0]

    def follow(self, moment: Moment) -> Changes:
        if self._deepens and self.expanded(moment) == self.graph.start():
            return self._new_round() | super().follow(moment)
        changes = super().follow(moment)
        if moment.kind in (END, DECISION):
            changes.setdefault(VIEW, {}).update(self._answer())
        following = self._rows[moment.number :][:1] if moment.step else []
        if following and (frontier := following[0].frontier) is not None:
            # The check knows the algorithm: what it reopens or drops, and how it ranks the rest.
            for name in self._g.keys() - {self.expanded(moment)}:
                if name in frontier:
                    changes.setdefault(name, {}).update(mark="frontier", rank=frontier[name])
                else:
                    mark = "expanded" if name in self._expansions else "unread"
                    changes.setdefault(name, {}).update(mark=mark)
        return changes

    def _answer(self) -> dict[str, Any]:
        """The edges that the answer takes, and its first action that cannot be taken."""
        answer = self.timeline.run.value
        edges = followed(self.graph, answer)
        taken = {"taken": [[edge.tail, repr(edge.action)] for edge in edges]}
        if not isinstance(answer, (list, tuple)) or len(edges) == len(answer):
            return taken
        here = edges[-1].head if edges else self.graph.start()
        return taken | {"impossible": [here, brief(answer[len(edges)])]}

    def _new_round(self) -> Changes:
        """A search that deepens forgets all that it has seen."""
        start = self.graph.start()
        forgotten: Changes = {name: dict.fromkeys(("mark", "row", "order")) for name in self._g}
        del forgotten[start]
        self._g = {start: 0}
        self._expansions.clear()
        return forgotten

    def name(self, state: State) -> str:
        return str(state)

    def h(self, state: State) -> float:
        return self.graph.h(state) if self.informed else 0

    def expanded(self, moment: Moment) -> State | None:
        return moment.step.subject if moment.step else None

    def drawing(self) -> dict[str, Any]:
        graph = self.graph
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
            "edges": [
                [tail, head, short(cost), repr(action)]
                for tail in graph.states()
                for action, head, cost in graph.successors(tail)
            ],
        }


class GridScene(RouteScene):
    """The search runs beside the grid, so its expansions come from the trace."""

    script = "grid"
    files = ("grid.js",)
    story = GridStory

    def __init__(self, timeline: Timeline) -> None:
        case = timeline.case
        assert isinstance(timeline.check, GridCheck)
        self.check, self.grid = timeline.check, grid_of(case)
        self._any_angle = isinstance(self.check, WaypointCheck)
        super().__init__(timeline, self.grid, self.check.informed or self._any_angle)

    def _way(self, state: State, child: State, cost: float) -> tuple[State, float]:
        parent: Any = self._parents.get(state, state)
        if self._any_angle and child in self._expansions:
            return state, inf  # Theta* leaves an expanded cell as it is.
        if self._any_angle and self.grid.line_of_sight(parent, child):
            return parent, self._g[parent] + dist(parent, child)
        return super()._way(state, child, cost)

    def name(self, state: State) -> str:
        return f"{state[0]},{state[1]}"

    def h(self, state: State) -> float:
        return dist(state, self.grid.goal) if self.informed else 0

    def expanded(self, moment: Moment) -> State | None:
        cell = cell_of(moment)
        return cell if cell and self.grid.is_open(cell) else None

    def path(self) -> list[State]:
        if isinstance(self.check, WaypointCheck):
            return self.check.marked(self.grid, self.timeline.run.value)
        return super().path()

    def drawing(self) -> dict[str, Any]:
        grid = self.grid
        rows = [
            "".join(".#"[not grid.is_open((x, y))] for x in range(grid.width))
            for y in range(grid.height)
        ]
        ends = {"start": self.name(grid.start()), "goal": self.name(grid.goal)}
        return {"headings": self.headings(), "rows": rows, "anyAngle": self._any_angle, **ends}
