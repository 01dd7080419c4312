"""Judges searches on real grids by the length of their paths."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from random import Random
from types import SimpleNamespace
from typing import Any

from branchmark.judging.base import Corpus, Judge, extended, without
from branchmark.topics.paths.generators import grid, random_grids
from branchmark.topics.paths.key import cheapest
from branchmark.topics.paths.notation import read_grid
from searchlab.topics.paths.cases import GridCase
from searchlab.topics.paths.grid_check import GridCheck, WaypointCheck, grid_of


def _shortest(case: GridCase) -> float | None:
    found = cheapest(grid_of(case)).get(tuple(case["goal"]))
    return found[0] if found else None


@dataclass(frozen=True)
class GridJudge(Judge):
    id = "GridJudge"
    checked_by = GridCheck
    form = "board"
    read_case = staticmethod(read_grid)
    informed: bool = False

    def key(self, case: GridCase) -> Any:
        return SimpleNamespace(shortest=cache(lambda: _shortest(case)))

    def corpus(self, name: str, size: int, width: int, height: int, blocked: float) -> Corpus:
        """Random maps that have a path."""
        draw = random_grids(width, height, blocked)

        def make(generator: Random) -> GridCase:
            while not _shortest(case := draw(generator)):
                pass
            return case | {"ordinary": True}

        return Corpus(name, size, make)

    def smaller(self, case: GridCase) -> Iterator[GridCase]:
        """A map that promises a short cut, or that follows another, is left as it is."""
        if not case.get("shorter") and "before" not in case:
            for small in self._cropped(case):
                if not case.get("ordinary") or _shortest(small):
                    yield extended(without(case, "shorter", "probe"), small)

    def _cropped(self, case: GridCase) -> Iterator[GridCase]:
        """Without one row or one column."""
        rows = case["rows"]
        for axis, size in enumerate((len(rows[0]), len(rows))):
            for cut in set(range(size)) - {case["start"][axis], case["goal"][axis]}:
                start, goal = (
                    [at - (i == axis and at > cut) for i, at in enumerate(cell)]
                    for cell in (case["start"], case["goal"])
                )
                narrower = [row[:cut] + row[cut + 1 :] for row in rows]
                kept = rows[:cut] + rows[cut + 1 :] if axis else narrower
                yield {"start": start, "goal": goal, "rows": kept}


class WaypointJudge(GridJudge):
    """Any-angle search: clear sight lines, and a length no worse than the grid's optimum."""

    id = "WaypointJudge"
    checked_by = WaypointCheck

    def probes(self) -> Sequence[GridCase]:
        pictures = ("S.. ..G", "S#G .#. ...", "S#G", "S", "S...G", "S.... ####. G....")
        return [
            *(grid(one, probe="answer") for one in pictures),
            grid("..S..G", probe="trace"),
            grid("S....... .....#.. .....#G. ........", probe="answer", taut=True),
            grid("S....#G .....#. ..#..#. .....#. .....#. .......", probe="repeats"),
        ]
