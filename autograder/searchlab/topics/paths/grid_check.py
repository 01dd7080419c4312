"""Checks a search on a real grid, which runs beside the student's code.

`key.shortest()` is the length of the shortest path by grid moves, or None.
"""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from searchlab.checking.base import ANSWER, EFFICIENCY, Finding, Findings, Technique, close
from searchlab.harness.drivers import Ask
from searchlab.harness.runs import Call, Run, Runner, Step
from searchlab.problems.grid import Cell, Grid
from searchlab.problems.routes import follow, path_cost
from searchlab.text import show
from searchlab.topics.paths.cases import GridCase
from searchlab.topics.paths.check import PART_CREDIT, path_fault
from searchlab.topics.paths.driver import EXPAND
from searchlab.topics.paths.naming.base import NamedSearch

# The step that a search takes when it first asks for a line of sight between two expansions.
SIGHT = "sight"


def grid_of(case: GridCase) -> Grid:
    return Grid(case["rows"], case["start"], case["goal"])


def drive(search: Any, case: Any, ask: Ask) -> Any:
    grid = grid_of(case)
    return search(grid, lambda cell: math.dist(cell, grid.goal)) if case["h"] else search(grid)


def drive_watched(search: Any, case: GridCase, ask: Ask) -> Any:
    class WatchedGrid(Grid):
        _has_expanded = _has_looked = _has_told = False

        def successors(self, state: Cell) -> list[tuple[str, Cell, float]]:
            if self.is_open(state):
                cell = [int(state[0]), int(state[1])]
                if self._has_looked and case.get("taut") and not self._has_told:
                    self._has_told = True
                    ask(SIGHT, cell)
                self._has_expanded = True
                ask(EXPAND, cell)
            return super().successors(state)

        def line_of_sight(self, one: Cell, other: Cell) -> bool:
            self._has_looked = self._has_expanded
            return super().line_of_sight(one, other)

    if "before" in case:
        search(grid_of(case["before"]))
    return search(WatchedGrid(case["rows"], case["start"], case["goal"]))


@dataclass(frozen=True)
class GridCheck(NamedSearch):
    """The search returns the actions of a shortest path."""

    scene = f"{__package__}.scene:GridScene"
    namer = "waypoints:name_on_grid"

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

    def credit(self, case: GridCase, run: Run, key: Any, aspect: str) -> float:
        return PART_CREDIT * (self.fault(grid_of(case), run.value) is None)

    def draw(self, case: GridCase, run: Run, key: Any) -> str:
        grid = grid_of(case)
        marks = dict.fromkeys(self.marked(grid, run.value), "o")
        marks |= {grid.start(): "S", grid.goal: "G"}
        lines = [
            "  " + " ".join(marks.get((x, y), char) for x, char in enumerate(row))
            for y, row in enumerate(grid.rows)
        ]
        title = f"From S = {grid.start()} to G = {grid.goal}; # is blocked, and o is your path:"
        if "before" in case:
            lines.append("This is the second call. The first was on another map of this size.")
        return "\n".join([title, *lines])

    def marked(self, grid: Grid, returned: Any) -> list[Cell]:
        return [] if self.fault(grid, returned) else self.cells(grid, returned)


class WaypointCheck(GridCheck):
    """The search returns cells joined by sight lines. With `shorter`, it must beat grid moves."""

    def run(self, student: Runner, case: GridCase) -> Run:
        grid = grid_of(case)

        def note(question: str, cell: Any) -> None:
            if question not in (EXPAND, SIGHT) or not grid.is_open(tuple(cell)):
                raise ValueError(question)

        return student.run(Call(self.function, case, f"{__name__}:drive_watched", fresh=True), note)

    def compare(self, case: GridCase, run: Run, key: Any) -> Findings:
        found, shortest = super().compare(case, run, key), key.shortest()
        if found and case.get("taut") and self._only_ties(case, run, shortest):
            why = (
                "settling on a route before asking for lines of sight. No shortest path by grid"
                " moves can be straightened here, and the shorter path goes another way round."
            )
            return {ANSWER: found[ANSWER]._replace(why="" if _looks_ahead(run) else why)}
        waste = None if found else next(self._waste(case, run, shortest), None)
        return {EFFICIENCY: waste} if waste else found

    def _only_ties(self, case: GridCase, run: Run, shortest: float) -> bool:
        grid = grid_of(case)
        return not self.fault(grid, run.value) and close(self.length(grid, run.value), shortest)

    def _waste(self, case: GridCase, run: Run, shortest: float | None) -> Iterator[Finding]:
        if shortest is None:
            return
        problem = f"`{self.function}` got a right answer, but expanded needless cells."
        cells = _expanded(run)
        repeats = _needless_repeats(cells) if case.get("ordinary") else set()
        for index, cell in cells.items():
            least = math.dist(case["start"], cell) + math.dist(cell, case["goal"])
            if least > shortest and not close(least, shortest):
                why = (
                    f"expanding {cell}. Its f is at least {least:.3f}, and grid"
                    f" moves reach the goal in {shortest:.3f}."
                )
                yield Finding(problem, why=why, step=index)
            elif index in repeats:
                why = (
                    f"expanding {cell} again. No neighbour had been expanded since the last time,"
                    " so no cheaper path to it had turned up."
                )
                yield Finding(problem, why=why, step=index, mistake="cell_expanded_again")

    def credit(self, case: GridCase, run: Run, key: Any, aspect: str) -> float:
        if aspect == EFFICIENCY:
            return 1 - len(list(self._waste(case, run, key.shortest()))) / len(run.steps)
        # Waypoints that lack an end, or run backwards, still show the route that was found.
        grid, cells = grid_of(case), self.marked(grid_of(case), run.value)
        routes = ([grid.start(), *way, grid.goal] for way in (cells, cells[::-1]))
        return PART_CREDIT * (bool(run.steps) and any(not self.fault(grid, r) for r in routes))

    def technique(self, case: GridCase, run: Run, key: Any, found: Findings) -> Technique | None:
        """Elsewhere, a path that was straightened after the search may be just as short."""
        if not case.get("taut"):
            return None
        if ANSWER not in found or _looks_ahead(run):
            return Technique.SHOWN
        if not self.fault(grid_of(case), run.value):
            return Technique.ABSENT
        return None if len(run.steps) > 1 else Technique.GUESSED

    def describe(self, case: GridCase, step: Step) -> str:
        return (
            f"expand {tuple(step.subject)}" if step.kind == EXPAND else "has used a line of sight"
        )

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
        if case.get("probe") == "repeats":
            return bool(_needless_repeats(_expanded(run)))
        if case.get("taut") and _looks_ahead(run):
            return "looks ahead"
        longest = max((math.dist(*leg) for leg in pairwise(run.value)), default=0)
        return [longest > 1.5, case.get("probe") and self.length(grid, run.value)]


def _expanded(run: Run) -> dict[int, Any]:
    return {i: tuple(step.subject) for i, step in enumerate(run.steps) if step.kind == EXPAND}


def _looks_ahead(run: Run) -> bool:
    return any(step.kind == SIGHT for step in run.steps)


def _needless_repeats(cells: dict[int, Any]) -> set[int]:
    """The steps that expand a cell again, although no neighbour has been expanded since."""
    last: dict[Cell, int] = {}
    at_once, later, previous = set[int](), set[int](), None
    for index, (x, y) in cells.items():
        near = (last.get((x + dx, y + dy), -1) for dx in (-1, 0, 1) for dy in (-1, 0, 1))
        if last.get((x, y)) == max(near):
            (at_once if (x, y) == previous else later).add(index)
        last[x, y], previous = index, (x, y)
    # Lazy Theta* looks at the neighbours of some cells twice running, but never those of all.
    return later | at_once if len(at_once) >= len(last) else later


def _are_cells(value: Any) -> bool:
    return isinstance(value, (list, tuple)) and all(
        isinstance(cell, (list, tuple)) and [type(part) for part in cell] == [int, int]
        for cell in value
    )
