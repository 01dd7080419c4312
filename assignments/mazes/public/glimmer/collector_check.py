"""Judges the quick collector: a legal route past every gem, found with little work."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeGuard

from glimmer.flaws import Exhibit, Flaw, MineCheck, require
from glimmer.jobs import Level, maze_of
from glimmer.maze import DIRECTIONS, Maze
from glimmer.walks import Walk, fault_of, spelt
from searchlab.checking.base import ANSWER, EFFICIENCY, Finding, Technique
from searchlab.checking.snippets import Snippet
from searchlab.checking.tally import Failure
from searchlab.harness.metering import lines_run
from searchlab.harness.runs import Run, Runner
from searchlab.text import show

MOST_LINES, MOST_MOVES = 3_000_000, 20_000
# The most that a route earns which does not do the job, by the share of the gems that it collects.
PART_OF_A_ROUTE = 0.6
# A route of this many times a tier's par was not planned.
_AIMLESS = 4


def collect(collector: Any, case: Level, ask: Any) -> dict[str, Any]:
    """The driver."""
    if earlier := case.get("earlier"):
        lines_run(lambda: collector(Maze(earlier)), MOST_LINES)
    maze, routes = maze_of(case), []
    lines = lines_run(lambda: routes.append(collector(maze)), MOST_LINES)
    return {"route": routes[0], "lines": lines} if routes else {"lines": lines}


def is_route(value: Any) -> TypeGuard[Sequence[str]]:
    is_listed = type(value) in (list, tuple) and len(value) <= MOST_MOVES
    return is_listed and all(type(move) is str and move in DIRECTIONS for move in value)


@dataclass(frozen=True)
class CollectorCheck(MineCheck):
    """The key says whether the job `can_be_done`."""

    patience = 10  # Counting lines slows code down.

    def run(self, student: Runner, case: Level) -> Run:
        return student.run(self.call(case, "glimmer.collector_check:collect"))

    def inspect(self, case: Level, report: Any, key: Any) -> Flaw | None:
        require(type(report) is dict)
        name, maze, route = f"`{self.function}`", maze_of(case), report.get("route")
        if "route" not in report:
            problem = f"{name} was stopped after {MOST_LINES:,} lines of Python, with no route."
            # In a small maze no plan needs so many, so it would never have ended.
            aspect, slug = (
                (EFFICIENCY, "collector_is_not_quick") if "par" in case else (ANSWER, None)
            )
            return Flaw(aspect, Finding(problem, mistake=slug))
        if not key.can_be_done():
            slug = "route_where_there_is_none" if is_route(route) else None
            finding = Finding("Some gem cannot be reached.", "None", show(route), mistake=slug)
            return None if route is None else Flaw(ANSWER, finding)
        if not is_route(route):
            expected = f'a list of up to {MOST_MOVES:,} directions, such as ["up", "left"]'
            slug = "gives_up_at_a_door" if route is None and maze.doors else None
            problem = f"{name} gave no route, although every gem can be collected."
            return Flaw(ANSWER, Finding(problem, expected, show(route), mistake=slug))
        walk = Walk(maze, route)
        if fault := fault_of(maze, route):
            share = 1 - len(walk.missed(maze.gems)) / max(1, len(maze.gems))
            slug = {"": "gems_left_behind", "rock": None}.get(walk.stopped, "route_through_a_door")
            problem = f"The route of {name} {fault}."
            why = f"the move from [1] into {walk.stopped}." if walk.stopped else "stopping at [1]."
            finding = Finding(
                problem, "a legal route past every gem", spelt(route), why, mistake=slug
            )
            return Flaw(ANSWER, finding, [Exhibit(route)], PART_OF_A_ROUTE * share)
        if walk.cost() <= case.get("par", walk.cost()):
            return None
        problem = f"The route of {name} collects every gem, but is too dear for this tier."
        costs = f"a cost of {case['par']} at most", str(walk.cost())
        finding = Finding(problem, *costs, mistake="route_too_dear")
        return Flaw(EFFICIENCY, finding, credit=(case["par"] / walk.cost()) ** 4)

    def names(self, evidence: Any) -> list[str | None]:
        """Giving up is put down to the doors only if the same maze goes well without them."""
        slug, case = evidence.finding.mistake, evidence.case
        if slug not in ("gives_up_at_a_door", "gems_left_behind"):
            return [slug]
        opened = {**case, "maze": case["maze"].translate(str.maketrans("ABC", "..."))}
        run = evidence.run_on(opened)
        if maze_of(case).doors and ANSWER not in self.failures(opened, run, evidence.key):
            return ["gives_up_at_a_door"]
        return [slug] if slug == "gems_left_behind" else []

    def route_of(self, case: Level, run: Run, key: Any) -> Sequence[str]:
        route = run.value.get("route") if type(run.value) is dict else None
        return route if is_route(route) else ()

    def technique(self, case: Level, run: Run, key: Any, found: Any) -> Technique | None:
        """An exact search cannot finish a large maze, and wandering is no search."""
        if "par" not in case or type(run.value) is not dict:
            return None
        walk = Walk(maze_of(case), self.route_of(case, run, key))
        if "route" not in run.value:
            return Technique.ABSENT
        if walk.cost() > _AIMLESS * case["par"]:
            return Technique.GUESSED
        return Technique.SHOWN

    def gist(self, case: Level, run: Run) -> str:
        return repr(run.value.get("route") if type(run.value) is dict else None)

    def behaviour(self, case: Level, run: Run) -> Any:
        return self.gist(case, run)

    def measure(self, case: Level, run: Run) -> Mapping[str, float]:
        route = self.route_of(case, run, None)
        return {"cost": Walk(maze_of(case), route).cost(), "routes": bool(route)}

    def snippet(self, failure: Failure, key: Any) -> Snippet | None:
        case, run, _ = failure
        if type(run.value) is dict and "route" not in run.value:
            return None  # The check's own call stops it.
        lines = [f"{self.function}(Maze({case['earlier']!r}))"] if case.get("earlier") else []
        start = f", start={tuple(case['start'])}" if "start" in case else ""
        rows = "\n".join(maze_of(case).rows)
        lines += [f'maze = Maze("""\n{rows}\n"""{start})', f"print({self.function}(maze))"]
        return Snippet("\n".join(lines).split("\n"), ("from glimmer import Maze",))
