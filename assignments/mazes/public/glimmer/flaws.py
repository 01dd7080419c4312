"""What the mine's checks share: a run has one flaw at most, which comes with walks that show it."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, ClassVar, NamedTuple

from glimmer.catalogue import CATALOGUE
from glimmer.jobs import JOBS, Level, maze_of
from glimmer.maze import Maze
from glimmer.walks import Walk, spelt
from searchlab.checking.base import ANSWER, Check, Finding, Findings
from searchlab.checking.feedback import WIDTH, wrap
from searchlab.checking.naming import Evidence
from searchlab.harness.runs import Call, Run


class Exhibit(NamedTuple):
    """The situation after a route."""

    route: Sequence[str]
    note: str = ""


class Flaw(NamedTuple):
    aspect: str
    finding: Finding
    exhibits: Sequence[Exhibit] = ()
    credit: float = 0.0
    # The student's function or method that showed it, and how many calls of it came before.
    shown_by: tuple[str, int] | None = None


@dataclass(frozen=True)
class MineCheck(Check):
    job: str
    scene = "glimmer.scene:MineScene"
    catalogue = CATALOGUE
    has_models = False
    retries_afresh = True
    # Limits are counts. The clock, at this many times a call's seconds, only ends code that hangs.
    patience: ClassVar[float] = 2

    @abstractmethod
    def inspect(self, case: Level, report: Any, key: Any) -> Flaw | None:
        """Judges what the driver reported."""

    def names(self, evidence: Evidence) -> Iterable[str | None]:
        return [evidence.finding.mistake]

    def route_of(self, case: Level, run: Run, key: Any) -> Sequence[str]:
        """What to show of a run that has no flaw."""
        return ()

    def call(self, case: Level, driver: str, **more: Any) -> Call:
        is_fresh = "earlier" in case or "percent" in case
        return Call(self.function, {**case, **more}, driver, self.patience, fresh=is_fresh)

    def flaw(self, case: Level, run: Run, key: Any) -> Flaw | None:
        if run.fault:
            return None
        try:
            return self.inspect(case, run.value, key)
        except Unreadable:
            return Flaw(ANSWER, Finding(f"`{self.function}` gave nothing that could be read."))

    def compare(self, case: Level, run: Run, key: Any) -> Findings:
        flaw = self.flaw(case, run, key)
        return {flaw.aspect: flaw.finding} if flaw else {}

    def credit(self, case: Level, run: Run, key: Any, aspect: str) -> float:
        flaw = self.flaw(case, run, key)
        return flaw.credit if flaw else 0.0

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        if evidence.case.get("earlier"):
            alone = {**evidence.case, "earlier": None}
            found = self.failures(alone, evidence.run_on(alone), evidence.key)
            if evidence.finding not in found.values() and not found.keys() - {"efficiency"}:
                return ["remembers_another_maze"]
        return self.names(evidence)

    def draw(self, case: Level, run: Run, key: Any) -> str:
        maze, flaw = maze_of(case), self.flaw(case, run, key)
        exhibits = flaw.exhibits if flaw else ()
        heading = f"The job: {JOBS[self.job].aim}."
        if "start" in case:
            x, y = maze.start
            heading += f" The robot starts on the {maze.rows[y][x]} at {maze.start}."
        if case.get("earlier"):
            heading += f" Your code had already met the maze {case['earlier']}"
        return "\n\n".join([wrap(heading), _pictures(maze, exhibits), *_captions(maze, exhibits)])


class Unreadable(Exception):
    """A report that no driver of ours wrote."""


def require(condition: object) -> None:
    if not condition:
        raise Unreadable


def rows_of(value: Any, *kinds: type | tuple[type, ...]) -> list[Any]:
    """`value`, if it is a list of rows whose items are of these kinds."""
    require(type(value) is list)
    for row in value:
        require(type(row) is list and len(row) == len(kinds) and all(map(isinstance, row, kinds)))
    return list(value)


def _pictures(maze: Maze, exhibits: Sequence[Exhibit]) -> str:
    panels = [["start", *Walk(maze).rows()]]
    for number, exhibit in enumerate(exhibits, 1):
        panels.append([f"[{number}]", *Walk(maze, exhibit.route).rows()])
    width = max(2 * maze.width - 1, len("start")) + 5
    abreast = max(1, WIDTH // width)
    return "\n\n".join(
        "\n".join(
            ("  " + "".join(cell.ljust(width) for cell in cells)).rstrip()
            for cells in zip_longest(*panels[first : first + abreast], fillvalue="")
        )
        for first in range(0, len(panels), abreast)
    )


def _captions(maze: Maze, exhibits: Sequence[Exhibit]) -> list[str]:
    lines = []
    for number, (route, note) in enumerate(exhibits, 1):
        walk = Walk(maze, route)
        lines.append(
            wrap(f"[{number}] After {spelt(route[: len(walk.trail) - 1])}: {walk.told()}.")
        )
        lines += [f"    {note}"] if note else []
    return ["\n".join(lines)] if lines else []
