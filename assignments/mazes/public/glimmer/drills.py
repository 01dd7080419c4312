"""Practice with no chart to go by: the robot wanders, and each step is held to the rules."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from math import inf
from random import Random
from typing import Any

from glimmer.charts import BARRED, WAYS, Chart
from glimmer.collector_check import CollectorCheck
from glimmer.digging import dig
from glimmer.flaws import Exhibit, Flaw
from glimmer.heuristic_check import HeuristicCheck
from glimmer.jobs import JOBS, Level, maze_of
from glimmer.maze import Maze, moved
from glimmer.problem_check import ProblemCheck, flaw_of_form, flaw_of_quirks
from glimmer.rules import breach_of
from glimmer.surveys import Survey
from glimmer.walks import Walk
from searchlab.checking.base import ANSWER, Finding
from searchlab.checking.drills import Drill, Round, Shown, Trial, planted

THINGS = {"lift": "L", "doors": "aabABL", "lamps": "L!!!!", "gems": "abAB****"}
_LONGEST_WANDER = 80


@dataclass(frozen=True)
class WanderCheck(ProblemCheck):
    """Follows the case's guide through the student's states."""

    def inspect(self, case: Level, report: Any, key: Any) -> Flaw | None:
        if flaw := flaw_of_form(self.function, report):
            return flaw
        maze, survey, state = maze_of(case), Survey(report), 0
        if flaw := flaw_of_quirks(self.function, survey, 0):
            return flaw
        for made, direction in enumerate([*case["guide"], ""]):
            route, answer = case["guide"][:made], survey.answers.get(state)
            if answer is None:
                break
            if breach := breach_of(maze, route, answer):
                finding = Finding(
                    f"`{self.function}` breaks a rule.", why=f"at [1], {breach.words}"
                )
                return Flaw(
                    ANSWER, finding, [Exhibit(route, f"Your state: {survey.states[state]}")]
                )
            state = next((to for way, to, _ in answer[1] if way == direction), -1)
        if survey.changed is not None:
            return Flaw(ANSWER, Finding(f"`{self.function}` changes its answers about one state."))
        return None

    def route_of(self, case: Level, run: Any, key: Any) -> list[str]:
        return case["guide"]


def _wander(random: Random, maze: Maze) -> list[str]:
    """It prefers squares that it has seen least, and stops if it happens to finish the job."""
    walk, route = Walk(maze), list[str]()
    while walk.undone() and len(route) < _LONGEST_WANDER and (ways := walk.open_ways()):
        visits = {
            way: walk.trail.count(moved(walk.trail[-1], way)) + 2 * random.random() for way in ways
        }
        route.append(min(ways, key=visits.__getitem__))
        walk.trail.append(moved(walk.trail[-1], route[-1]))
    return route


def _chart_along(maze: Maze, route: list[str]) -> Chart:
    """Of one route alone. What is left of it costs no less than finishing does."""
    walk = Walk(maze, route)
    tolls = list(map(maze.cost, walk.trail))
    moves = [
        [made + 1 if way == taken else BARRED for way in WAYS]
        for made, taken in enumerate([*route, ""])
    ]
    left = [inf if walk.undone() else sum(tolls[made + 1 :]) for made in range(len(tolls))]
    return Chart(moves, tolls, [sum(tolls[1 : made + 1]) for made in range(len(tolls))], left)


def _maze(this: Round, job: str) -> str:
    return dig(
        this.random, this.size(3, 5), this.size(3, 4), THINGS[job], this.random.randint(0, 3)
    )


def _problem(check: ProblemCheck, this: Round) -> Trial:
    text = _maze(this, check.job)
    case = {"maze": text, "listed": 1, "guide": _wander(this.random, Maze(text))}
    return Trial(WanderCheck(check.function, check.job), case)


def _heuristic(check: HeuristicCheck, this: Round) -> Trial:
    text = _maze(this, check.job)
    chart = _chart_along(Maze(text), _wander(this.random, Maze(text)))
    return Trial(HeuristicCheck(check.function, check.job, {text: chart.text()}), {"maze": text})


def _collector(check: CollectorCheck, this: Round) -> Trial:
    things = "abcABC" + "*" * this.size(1, 15)
    text = dig(this.random, this.size(2, 8), this.size(2, 5), things, this.random.randint(0, 5))
    return Trial(check, {"maze": text}, planted(can_be_done=True))


def drills(shown: Shown) -> Iterator[Drill]:
    for function, runs in shown.items():
        check = runs[0][0] if runs else None
        if isinstance(check, ProblemCheck):
            checks = "its moves, costs and goals keep the rules all along a random walk"
            yield Drill(function, checks, "needless states", partial(_problem, check), 60)
        elif isinstance(check, HeuristicCheck):
            checks = "it is consistent all along a random walk"
            needs = JOBS[check.job].problem if JOBS[check.job].problem in shown else ""
            yield Drill(
                function,
                checks,
                "other moves, and its tier",
                partial(_heuristic, check),
                100,
                needs,
            )
        elif isinstance(check, CollectorCheck):
            checks = "its route is legal, and collects every gem"
            yield Drill(function, checks, "how cheap the route is", partial(_collector, check), 60)
