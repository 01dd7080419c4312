"""The staff's half of the mine's checks, and the makers of their cases."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from formulas import formulas_on
from glimmer.collector_check import CollectorCheck
from glimmer.heuristic_check import HeuristicCheck
from glimmer.jobs import Level, maze_of, name_of
from glimmer.maze import FLOOR, LIFT, ROBOT, ROCK
from glimmer.problem_check import ProblemCheck
from situations import can_collect, situations_of

from branchmark.suite import Judge

# Public mazes on which each kind of needless state shows in its own way.
SURPLUS_PROBES = {
    "lift": "..R../.#~#./....L",
    "doors": "a.R.a/.#b#./.A..~/B####/..L##",
    "lamps": "!.R.!/.#.#./~.!.L",
    "gems": "a.R.a/*#b#*/.A..~/B####/..*##",
}
# And those on which mistaken formulas all differ.
PROBES = {
    "lamps": "!..~.#!/.#.#.../..R~.#./.#.#~../!...L#!",
    "gems": "*..~.#*/.#.#.A./a.R~.#./.#.#~../*....#*",
}


def level(text: str, start: tuple[int, int] | None = None, **more: Any) -> Level:
    return {"maze": "/".join(text.split()), **({"start": list(start)} if start else {}), **more}


def surveyed(case: Level) -> Level:
    """A problem's case. It lists enough states to show a surplus, and where that comes from."""
    space = situations_of(case)
    return {**case, "listed": 3 * space.allowed() + 30, "guide": space.chart.cheapest_route()}


def simpler_mazes(text: str) -> Iterator[str]:
    """With a row or a column less, then a thing less, then a square of floor filled in."""
    rows = text.split("/")
    options = ["/".join(rows[:y] + rows[y + 1 :]) for y in range(len(rows))]
    options += ["/".join(row[:x] + row[x + 1 :] for row in rows) for x in range(len(rows[0]))]
    for wanted, instead in (("abcABC!*~", FLOOR), (FLOOR, ROCK)):
        options += [
            text[:i] + instead + text[i + 1 :] for i, old in enumerate(text) if old in wanted
        ]
    kept = [mark for mark in (ROBOT, LIFT) if mark in text]
    return (option for option in dict.fromkeys(options) if all(mark in option for mark in kept))


@dataclass(frozen=True)
class MineJudge(Judge):
    job: str

    def is_ordinary(self, case: Level) -> bool:
        return 0 < situations_of(case).chart.left[0] < float("inf")

    def smaller(self, case: Level) -> Iterator[Level]:
        """A corner is small already, and a tier is about its own maze."""
        if {"start", "earlier", "percent", "par"} & case.keys() or not self.is_ordinary(case):
            return iter(())
        return filter(self.is_ordinary, map(level, simpler_mazes(case["maze"])))


@dataclass(frozen=True)
class ProblemJudge(MineJudge):
    id = "MazeProblemJudge"
    checked_by = ProblemCheck

    def key(self, case: Level) -> Any:
        space, probe = situations_of(case), level(SURPLUS_PROBES[self.job])
        return SimpleNamespace(
            probe=lambda: [surveyed(probe), situations_of(probe).text],
            chart=lambda: space.text,
            allowed=space.allowed,
            futures=lambda: space.futures,
        )

    def smaller(self, case: Level) -> Iterator[Level]:
        return map(surveyed, super().smaller(case))


class _Charts(dict[str, str]):
    """A kit gets the entries. The grader works out any other when it is asked for."""

    def __missing__(self, name: str) -> str:
        text, _, start = name.partition(" ")
        x_and_y = [int(part) for part in start.strip("[]").split(",") if part]
        return situations_of({"maze": text, "start": x_and_y}).text


@dataclass(frozen=True)
class HeuristicJudge(MineJudge):
    id = "MazeHeuristicJudge"
    checked_by = HeuristicCheck
    # The names of the mazes whose charts go into the kit.
    shown: tuple[str, ...] = ()

    def showing(self, cases: list[Level]) -> tuple[HeuristicJudge, list[Level]]:
        """What a visible test passes to `grader.check`."""
        names = (PROBES[self.job], *map(name_of, cases))
        return HeuristicJudge(self.function, self.job, names), cases

    @property
    def charts(self) -> dict[str, str]:
        return _Charts({name: _Charts()[name] for name in self.shown})

    def key(self, case: Level) -> Any:
        probe = PROBES[self.job]
        return SimpleNamespace(probe=lambda: level(probe), formulas=lambda: formulas_on(probe))


@dataclass(frozen=True)
class CollectorJudge(MineJudge):
    id = "MazeCollectorJudge"
    checked_by = CollectorCheck

    def is_ordinary(self, case: Level) -> bool:
        return bool(maze_of(case).gems) and can_collect(maze_of(case))

    def key(self, case: Level) -> Any:
        return SimpleNamespace(can_be_done=lambda: can_collect(maze_of(case)))
