"""Judges searches on real grids by the length of their paths."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from types import SimpleNamespace
from typing import Any

from branchmark.judges.base import Judge, Question
from branchmark.judges.paths.proofs import cheapest
from searchlab.checks.base import Case
from searchlab.checks.paths.grids import GridCheck, WaypointCheck, grid_of


def grid(picture: str, **more: Any) -> Case:
    """`grid("S.# ..G")`: rows, with the start and the goal. Without a G, the start is the goal."""
    rows = picture.split()
    at = {char: [x, y] for y, row in enumerate(rows) for x, char in enumerate(row)}
    plain = [row.replace("S", ".").replace("G", ".") for row in rows]
    return {"rows": plain, "start": at["S"], "goal": at.get("G", at["S"]), **more}


def random_grids(width: int, height: int, blocked: float) -> Callable[[random.Random], Case]:
    def make(generator: random.Random) -> Case:
        cells = [generator.choices("#.", [blocked, 1 - blocked], k=width) for _ in range(height)]
        cells[generator.randrange(height)][0] = "S"
        cells[generator.randrange(height)][-1] = "G"
        return grid(" ".join(map("".join, cells)))

    return make


def _shortest(case: Case) -> float | None:
    found = cheapest(grid_of(case)).get(tuple(case["goal"]))
    return found[0] if found else None


@dataclass(frozen=True)
class GridJudge(Judge):
    informed: bool = False

    @property
    def check(self) -> GridCheck:
        return GridCheck(self.function, self.informed)

    def key(self, case: Case) -> Any:
        return SimpleNamespace(shortest=cache(lambda: _shortest(case)))

    def questions(self, case: Case) -> list[Question]:
        return [("shortest", ())]

    def smaller(self, case: Case) -> Iterator[Case]:
        """Without one row or one column. A map that promises a short cut is left as it is."""
        rows = case["rows"]
        for axis, size in () if case.get("shorter") else enumerate((len(rows[0]), len(rows))):
            for cut in set(range(size)) - {case["start"][axis], case["goal"][axis]}:
                small = {
                    end: [at - (i == axis and at > cut) for i, at in enumerate(case[end])]
                    for end in ("start", "goal")
                }
                narrower = [row[:cut] + row[cut + 1 :] for row in rows]
                yield small | {"rows": rows[:cut] + rows[cut + 1 :] if axis else narrower}


@dataclass(frozen=True)
class WaypointJudge(GridJudge):
    """Any-angle search: clear sight lines, and a length no worse than the grid's optimum."""

    @property
    def check(self) -> WaypointCheck:
        return WaypointCheck(self.function)

    def probes(self) -> Sequence[Case]:
        pictures = ("S.. ..G", "S#G .#. ...", "S#G", "S", "S...G", "S.... ####. G....")
        return [*(grid(one, probe="answer") for one in pictures), grid("..S..G", probe="trace")]
