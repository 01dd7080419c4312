"""Playgrounds for path searches. They know which paths are legal, and not which is best."""

from __future__ import annotations

import math
from abc import abstractmethod
from itertools import pairwise
from typing import Any, ClassVar, NamedTuple

from searchlab.harness.runs import Call, Runner
from searchlab.kit.frozen import Kit
from searchlab.lab.activities import Playground, Trial, within
from searchlab.problems.road_map import ROMANIA_POSITIONS, ROMANIA_ROADS
from searchlab.problems.routes import follow, path_cost
from searchlab.protocols import State
from searchlab.text import count, show
from searchlab.topics.paths.check import GraphCheck, path_fault
from searchlab.topics.paths.grid_check import WaypointCheck
from searchlab.topics.paths.lab import terrain
from searchlab.topics.paths.lab.terrain import MUD, name_of, problem_of
from searchlab.viewer.scene import short

MOST_EXPANSIONS, MOST_STATES = 10_000, 2_000
_ARGUMENTS = {"weighted_astar_search": "weight", "beam_search": "width"}


class Manner(NamedTuple):
    """How a search is called, as its tests show."""

    informed: bool = False
    # The name of what it takes after the heuristic, if anything.
    argument: str = ""
    # Whether each expansion of the start begins a new round.
    deepens: bool = False
    # For a search that takes a grid, and returns cells that are in sight of each other.
    waypoints: WaypointCheck | None = None


class _Routes(Playground):
    files: ClassVar[tuple[str, ...]] = ("routes.js", "routes.css")

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.manners = {
            name: Manner(
                check.informed,
                _ARGUMENTS.get(name, "argument") if case.get("arguments") else "",
                getattr(check, "deepens", False),
            )
            for name, (check, case) in self.checked_by(GraphCheck).items()
        }
        self.functions = list(self.manners)

    @abstractmethod
    def python(self, drawn: dict[str, Any], informed: bool) -> list[str]:
        """Lines that make `problem`, and `heuristic` if the search is informed."""

    def settings(self) -> dict[str, Any]:
        return {"manners": {name: manner[:2] for name, manner in self.manners.items()}}

    def run(self, student: Runner, function: str, problem: Any) -> Trial:
        manner, drawn = self.manners[function], dict(problem)
        if manner.waypoints:
            drawn |= {"rows": [row.replace(MUD, ".") for row in drawn["rows"]], "diagonal": True}
        space = problem_of(drawn)
        states = {name_of(state): state for state in space.states()}
        within(len(states), 1, MOST_STATES, "The number of states")
        names = [manner.argument] if manner.argument else []
        arguments = [within(drawn["arguments"][name], 1, 100, f"The {name}") for name in names]
        payload = {"drawn": drawn, "informed": manner.informed, "arguments": arguments}
        nodes = MOST_EXPANSIONS / self.kit.limits.nodes
        call = Call(function, payload, f"{terrain.__name__}:drive", 1.5, nodes, fresh=True)
        run = student.run(call, lambda _, name: states[name])

        order = [step.subject for step in run.steps[:MOST_EXPANSIONS]]
        summary, flawed, path, cost = _judge(function, manner, space, run.value)
        moves: Any = space.successors
        drawing = {
            "start": name_of(space.start()),
            "order": order,
            "next": {name: [name_of(m[1]) for m in moves(states[name])] for name in set(order)},
            "deepens": manner.deepens,
            "path": list(map(name_of, path)),
        }
        given = ", ".join(["problem", *["heuristic"] * manner.informed, *map(repr, arguments)])
        lines = [f"from {self.kit.assignment} import {function}"]
        lines += [*self.python(drawn, manner.informed), f"print({function}({given}))"]
        figures = {"Cost": short(cost)} if path else {}
        steps = [f"expand {states[name]}" for name in order]
        return Trial(run, summary, flawed, figures, steps, drawing, "\n".join(lines))


def _judge(
    function: str, manner: Manner, space: Any, answer: Any
) -> tuple[str, bool, list[State], float]:
    """What to say of an answer, whether it is illegal, and its states and cost."""
    if answer is None:
        return "It returned None: it found no path.", False, [], 0
    fault = manner.waypoints.fault(space, answer) if manner.waypoints else path_fault(space, answer)
    if fault:
        return f"`{function}` {fault}\nIt returned {show(answer)}", True, [], 0
    if manner.waypoints:
        length = sum(math.dist(*leg) for leg in pairwise(answer))
        words = (
            f"A path of {count(len(answer), 'waypoint')}. This search gets diagonals, and no mud."
        )
        return words, False, list(answer), length
    words = f"It found a path of {count(len(answer), 'action')}."
    return words, False, follow(space, answer), path_cost(space, answer)


class Maze(_Routes):
    title, script, files = "Maze", "maze", ("maze.js",)
    about = "Draw on the maze, or drag S and G. With the keyboard: arrows, then Space."

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        for name, (check, _) in self.checked_by(WaypointCheck).items():
            self.manners[name] = Manner(waypoints=check)
        # A search that tries every path gets nowhere in a maze, so it is not the first on offer.
        self.functions = sorted(self.manners, key=lambda name: name == "backtracking_search")

    def python(self, drawn: dict[str, Any], informed: bool) -> list[str]:
        (x, y), start = drawn["goal"], tuple(drawn["start"])
        estimates = {
            "straight": f"((cell[0] - {x}) ** 2 + (cell[1] - {y}) ** 2) ** 0.5",
            "blocks": f"abs(cell[0] - {x}) + abs(cell[1] - {y})",
            "zero": "0",
        }
        return [
            f"from {terrain.__name__} import MuddyGrid\n\nrows = [",
            *(f"    {row!r}," for row in drawn["rows"]),
            f"]\nproblem = MuddyGrid(rows, {start}, {x, y}, diagonal={drawn['diagonal']})",
            *[f"heuristic = lambda cell: {estimates[drawn['h']]}"] * informed,
        ]


class Graph(_Routes):
    title, script, files = "Graph", "graph", ("graph.js",)
    about = "Drag the states. Choose a state or a cost to change it."

    def settings(self) -> dict[str, Any]:
        return super().settings() | {"towns": ROMANIA_POSITIONS, "roads": ROMANIA_ROADS}

    def python(self, drawn: dict[str, Any], informed: bool) -> list[str]:
        return [
            "from searchlab.problems import WeightedGraph\n",
            f"edges = {[tuple(edge) for edge in drawn['edges']]}",
            f"problem = WeightedGraph(edges, {drawn['start']!r}, {drawn['goals']})",
            *[f"heuristic = {drawn['h']}.get"] * informed,
        ]
