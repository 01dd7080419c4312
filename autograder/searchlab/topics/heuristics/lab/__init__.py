"""Heuristics, drawn over many states. No distance is known, so only moves can prove a flaw."""

from __future__ import annotations

import math
from itertools import product
from typing import Any

from searchlab.checking.base import is_number
from searchlab.harness.drivers import Ask
from searchlab.harness.runs import Call, Run, Runner
from searchlab.lab.activities import Playground, Trial, within
from searchlab.problems.eight_puzzle import GOAL
from searchlab.problems.grid import Grid
from searchlab.problems.sliding_puzzle import SlidingPuzzle
from searchlab.text import count, show
from searchlab.topics.heuristics.estimates import TOLERANCE
from searchlab.viewer.scene import short

MOST_MOVES = 200
# A heuristic may fill its tables in its first call.
TIME_FACTOR = 5


def drive(heuristic: Any, calls: list[list[Any]], ask: Ask) -> list[Any]:
    return [heuristic(*arguments) for arguments in calls]


class _Estimates(Playground):
    files = ("estimates.js", "estimates.css")

    def estimates(self, student: Runner, function: str, calls: list[list[Any]]) -> Run:
        run = student.run(Call(function, calls, f"{__name__}:drive", TIME_FACTOR))
        for arguments, value in zip(calls, run.value or ()):
            if not is_number(value) or math.isinf(value):
                call = f"{function}({', '.join(map(show, arguments))})"
                raise ValueError(f"`{call}` returned {show(value)}, which is not a finite number.")
        return run


class Tiles(_Estimates):
    """A problem is the states of a walk, from the board to the goal."""

    title, script = "8-puzzle", "tiles"
    about = "Slide tiles away from the goal. Play then walks back, and charts your estimates."
    functions = ("manhattan_distance", "misplaced_tiles", "strong_heuristic")

    def run(self, student: Runner, function: str, problem: Any) -> Trial:
        walk = [SlidingPuzzle.parse(state) for state in problem]
        moves = within(len(walk) - 1, 0, MOST_MOVES, "The number of moves")
        given = [] if function == "strong_heuristic" else [GOAL]
        calls: list[list[Any]] = [[state, *given] for state in walk]
        run = self.estimates(student, function, calls)
        call = f"{function}({', '.join(map(repr, calls[0]))})"
        python = f"from {self.kit.assignment} import {function}\n\nprint({call})"
        if run.fault:
            return Trial(run, python=python)
        values = run.value
        over = [at for at, h in enumerate(values) if h > moves - at + TOLERANCE]
        steep = [at for at in range(moves) if abs(values[at] - values[at + 1]) > 1 + TOLERANCE]
        summary = "Nothing on this walk shows a flaw. A shorter way to the goal might."
        if over:
            h, left = short(values[over[-1]]), count(moves - over[-1], "move")
            summary = f"It overestimates: h is {h} at step {over[-1]}, with {left} to go."
        elif steep:
            ends = " to ".join(map(short, values[steep[0] : steep[0] + 2]))
            summary = f"It is not consistent: h goes from {ends} in one move, step {steep[0] + 1}."
        steps = [f"h = {short(h)}, with {moves - at} to go" for at, h in enumerate(values)][1:]
        drawing = {"values": values, "flawed": sorted({*over, *steep})}
        return Trial(run, summary, bool(over or steep), {}, steps, drawing, python)


class Distances(_Estimates):
    """A problem is the goal, on a grid with no walls."""

    title, script = "Open grid", "distances"
    about = "Your estimate from each cell. Choose a cell to move the goal there."
    functions = ("octile_distance", "straight_line_distance")
    width, height = 9, 7

    def run(self, student: Runner, function: str, problem: Any) -> Trial:
        grid = Grid(["." * self.width] * self.height, (0, 0), problem)
        cells = [(x, y) for y in range(self.height) for x in range(self.width)]
        run = self.estimates(student, function, [[cell, grid.goal] for cell in cells])
        if run.fault:
            return Trial(run)
        h = dict(zip(cells, run.value))
        steep = [
            (cell, after, cost)
            for cell in cells
            for _, after, cost in grid.successors(cell)
            if h[cell] - h[after] > cost + TOLERANCE
        ]
        summary = "It is 0 at the goal, and no move here lowers it by more than the move costs."
        if is_off := abs(h[grid.goal]) > TOLERANCE:
            summary = f"It is {short(h[grid.goal])} at the goal, where it must be 0."
        elif steep:
            cell, after, cost = steep[0]
            summary = (
                f"It is not consistent: it falls by {short(h[cell] - h[after])} from {cell} to"
                f" {after}, a move that costs {short(cost)}."
            )
        flawed = sorted({cells.index(cell) for cell, _, _ in steep})
        drawing = {"values": run.value, "flawed": flawed}
        return Trial(run, summary, is_off or bool(steep), drawing=drawing)

    def settings(self) -> Any:
        return {"width": self.width, "height": self.height}


class Banks(_Estimates):
    """A problem is the boat's seats."""

    title, script = "River", "banks"
    about = "Your estimate for each count of foxes and chickens on the starting bank."
    functions = ("relaxed_crossings", "passengers_left")

    def run(self, student: Runner, function: str, problem: Any) -> Trial:
        seats = [within(problem, 2, 6, "Seats")] * (function == "relaxed_crossings")
        banks = [(f, c, here) for here, f, c in product((True, False), range(4), range(4))]
        # A boat does not cross alone, so it is never on a bank with nobody.
        real = [(f, c, here) for f, c, here in banks if f + c != (0 if here else 6)]
        run = self.estimates(student, function, [[bank, *seats] for bank in real])
        h = dict(zip(real, run.value or ()))
        summary = "Count the crossings that a state needs. Is your estimate ever higher?"
        return Trial(run, summary, drawing={"values": list(map(h.get, banks))})


ACTIVITIES = [Tiles, Distances, Banks]
