"""Finds the first cell that a search of a grid expanded out of turn."""

from __future__ import annotations

import re
from math import dist, inf

from searchlab.checking.base import close
from searchlab.problems.grid import Cell
from searchlab.topics.paths.grid_check import GridCheck, WaypointCheck, grid_of
from searchlab.viewer.scene import short
from searchlab.viewer.story import Decision, Story, numbers_in
from searchlab.viewer.timeline import Moment
from searchlab.viewer.tracer import ASK, EXPANSION

# Each expansion costs a pass over the frontier.
_MOST_READ = 2000
_ROUNDING = 1e-6


def cell_of(moment: Moment) -> Cell | None:
    """The cell that this moment expands, if any."""
    found = moment.kind in (ASK, EXPANSION) and re.fullmatch(
        r"expand \((\d+), (\d+)\)", moment.text
    )
    return (int(found[1]), int(found[2])) if found else None


class GridStory(Story):
    reads_lines = True

    def decision(self) -> Decision | None:
        """Variants of Theta* differ in g, but none is under a straight line or over grid moves."""
        timeline, check, grid = self.timeline, self.timeline.check, grid_of(self.timeline.case)
        assert isinstance(check, GridCheck) and timeline.finding
        if timeline.run.fault or timeline.finding.why:
            return None
        any_angle = isinstance(check, WaypointCheck)
        weight, name = (1, "f") if any_angle or check.informed else (0, "g")
        start, expanded = grid.start(), set[Cell]()
        g, waiting = {start: 0.0}, {start: weight * dist(start, grid.goal)}
        steps = [(m.number or 0, cell) for m in timeline.as_traced if (cell := cell_of(m))]
        for number, cell in steps[:_MOST_READ]:
            if cell not in g:
                return None
            if cell in expanded:
                continue
            own = (dist(start, cell) if any_angle else g[cell]) + weight * dist(cell, grid.goal)
            first = min(waiting, key=waiting.__getitem__)
            if waiting[first] < own - _ROUNDING:
                least, most = ("at least ", "at most ") if any_angle else ("", "")
                words = (
                    f"expanding {cell}, whose {name} is {least}{short(own)}. {first} should come"
                    f" first: its {name} is {most}{short(waiting[first])}."
                )
                marked = self._overrating(first, g[first], own, number)
                return Decision(words, marked=marked, number=number)
            del waiting[cell]
            expanded.add(cell)
            for _, child, cost in grid.successors(cell):
                if child not in expanded and g[cell] + cost < g.get(child, inf):
                    g[child] = g[cell] + cost
                    waiting[child] = g[child] + weight * dist(child, grid.goal)
        return None

    def _overrating(self, cell: Cell, g: float, too_much: float, number: int) -> str:
        """The line that had a cell's right g, and by itself worked out too high a priority."""
        for line in reversed([line for line in self.lines if line.steps < number]):
            statement, helper = self.listing.at(line.where), self.lines[line.place - 1]
            entries = [f"{store.key} {store.new}" for store in line.stores]
            numbers = [
                n
                for entry in entries
                if repr(cell) in entry
                for n in numbers_in(re.sub(r"\(\d+, \d+\)", "", entry))
            ]
            if any(n >= too_much for n in numbers):
                held = [n for name in statement.reads for n in numbers_in(line.held.get(name, ""))]
                is_own = statement.calculates and helper.call == line.call
                return statement.where * (is_own and any(close(n, g) for n in held))
        return ""
