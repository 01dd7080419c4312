"""Checks a search on a real grid, which runs beside the student's code.

`key.shortest()` is the length of the shortest path by grid moves, or None.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from searchlab.checking.base import ANSWER, EFFICIENCY, Check, Finding, Findings, close
from searchlab.harness.drivers import Ask
from searchlab.harness.runs import Call, Run, Runner, Step
from searchlab.problems.grid import Cell, Grid
from searchlab.problems.routes import follow, path_cost
from searchlab.text import show
from searchlab.topics.paths.cases import GridCase
from searchlab.topics.paths.check import path_fault
from searchlab.topics.paths.driver import EXPAND


def grid_of(case: GridCase) -> Grid:
    return Grid(case["rows"], case["start"], case["goal"])


def drive(search: Any, case: Any, ask: Ask) -> Any:
    grid = grid_of(case)
    return search(grid, lambda cell: math.dist(cell, grid.goal)) if case["h"] else search(grid)


def drive_watched(search: Any, case: GridCase, ask: Ask) -> Any:
    class WatchedGrid(Grid):
        def successors(self, state: Cell) -> list[tuple[str, Cell, float]]:
            if self.is_open(state):
                ask(EXPAND, [int(state[0]), int(state[1])])
            return super().successors(state)

    return search(WatchedGrid(case["rows"], case["start"], case["goal"]))


@dataclass(frozen=True)
class GridCheck(Check):
    """The search returns the actions of a shortest path."""

    scene = f"{__package__}.scene:GridScene"

    informed: bool = False

    def run(self, student: Runner, case: GridCase) -> Run:
        payload = {**case, "h": self.informed}
        return student.run(Call(self.function, payload, f"{__name__}:drive", fresh=True))

    def fault(self, grid: Grid, returned: Any) -> str | None:
        return path_fault(grid, returned)

    def cells(self, grid: Grid, path: Any) -> list[Cell]:
        return follow(grid, path)

    def length(self, grid: Grid, path: Any) -> float:
        return path_cost(grid, path)

    def compare(self, case: GridCase, run: Run, key: Any) -> Findings:
        grid, shortest, got = grid_of(case), key.shortest(), show(run.value)
        if shortest is None:
            problem = f"`{self.function}` must return None here: there is no path."
            return {} if run.value is None else {ANSWER: Finding(problem, "None", got)}
        strictly = case.get("shorter", False)
        expected = f"a path of length {'less than' if strictly else 'at most'} {shortest:.3f}"
        fault = "found no path." if run.value is None else self.fault(grid, run.value)
        if fault is None:
            length = self.length(grid, run.value)
            got += f" (length {length:.3f})"
            if close(length, shortest):
                fault = "returned a path no shorter than grid moves give." if strictly else None
            elif length > shortest:
                fault = "returned a path that is longer than the shortest by grid moves."
        return {ANSWER: Finding(f"`{self.function}` {fault}", expected, got)} if fault else {}

    def draw(self, case: GridCase, run: Run, key: Any) -> str:
        grid = grid_of(case)
        marks = dict.fromkeys(self.marked(grid, run.value), "o")
        marks |= {grid.start(): "S", grid.goal: "G"}
        lines = [
            "  " + " ".join(marks.get((x, y), char) for x, char in enumerate(row))
            for y, row in enumerate(grid.rows)
        ]
        title = f"From S = {grid.start()} to G = {grid.goal}; # is blocked, and o is your path:"
        return "\n".join([title, *lines])

    def marked(self, grid: Grid, returned: Any) -> list[Cell]:
        return [] if self.fault(grid, returned) else self.cells(grid, returned)


class WaypointCheck(GridCheck):
    """The search returns cells joined by sight lines. With `shorter`, it must beat grid moves."""

    def run(self, student: Runner, case: GridCase) -> Run:
        grid = grid_of(case)

        def note(question: str, cell: Any) -> None:
            if question != EXPAND or not grid.is_open(tuple(cell)):
                raise ValueError(question)

        return student.run(Call(self.function, case, f"{__name__}:drive_watched", fresh=True), note)

    def compare(self, case: GridCase, run: Run, key: Any) -> Findings:
        found, shortest = super().compare(case, run, key), key.shortest()
        for index, step in enumerate(run.steps if shortest is not None and not found else ()):
            least = math.dist(case["start"], step.subject) + math.dist(step.subject, case["goal"])
            if least > shortest and not close(least, shortest):
                problem = f"`{self.function}` got a right answer, but expanded needless cells."
                why = (
                    f"expanding {tuple(step.subject)}. Its f is at least {least:.3f}, and grid"
                    f" moves reach the goal in {shortest:.3f}."
                )
                return {EFFICIENCY: Finding(problem, why=why, step=index)}
        return found

    def describe(self, case: GridCase, step: Step) -> str:
        return f"expand {tuple(step.subject)}"

    def marked(self, grid: Grid, returned: Any) -> list[Cell]:
        return self.cells(grid, returned) if _are_cells(returned) else []

    def cells(self, grid: Grid, path: Any) -> list[Cell]:
        return [(x, y) for x, y in path]

    def fault(self, grid: Grid, returned: Any) -> str | None:
        if not _are_cells(returned):
            return "must return a list of (x, y) cells, or None when there is no path."
        cells = self.cells(grid, returned)
        if cells[:1] != [grid.start()] or cells[-1] != grid.goal:
            return "must return waypoints that begin with the start and end with the goal."
        for one, other in pairwise(cells):
            if not grid.is_open(other) or not grid.line_of_sight(one, other):
                return f"returned a path with no line of sight from {one} to {other}."
        return None

    def length(self, grid: Grid, path: Any) -> float:
        return sum(math.dist(*leg) for leg in pairwise(path))

    def behaviour(self, case: GridCase, run: Run) -> Any:
        """The kind of path, since its exact course depends on the tie-break."""
        grid = grid_of(case)
        fault = self.fault(grid, run.value)
        if fault:
            return fault.partition(" from ")[0]
        if case.get("probe") == "trace":
            return sorted(step.subject for step in run.steps if step.subject != case["goal"])
        longest = max((math.dist(*leg) for leg in pairwise(run.value)), default=0)
        return [longest > 1.5, case.get("probe") and self.length(grid, run.value)]


def _are_cells(value: Any) -> bool:
    return isinstance(value, (list, tuple)) and all(
        isinstance(cell, (list, tuple)) and [type(part) for part in cell] == [int, int]
        for cell in value
    )
