"""The lab's mine: the student draws a maze, and watches their code in it."""

from __future__ import annotations

from random import Random
from typing import Any

from glimmer.catalogue import CATALOGUE
from glimmer.collector_check import MOST_LINES, CollectorCheck, is_route
from glimmer.digging import dig
from glimmer.examples import EXAMPLES
from glimmer.flaws import MineCheck
from glimmer.heuristic_check import HeuristicCheck
from glimmer.jobs import JOBS, Level
from glimmer.maze import DOORS, FLOOR, GEM, KEYS, LAMP, LIFT, Maze
from glimmer.walks import Walk, fault_of
from glimmer.watching import MOST_STATES
from searchlab.harness.runs import Call, Run, Runner
from searchlab.kit.frozen import Kit
from searchlab.lab.activities import Playground, Trial, within
from searchlab.text import count, show

WIDEST, DEEPEST = 31, 21
EVERY_JOB = "*.A..~..!#*/####.#.#.#B/!..~.#b#.../.#.#.###.#./.#R....~.#!/.###.#.#.##/a.*..#*#..L"


class Mine(Playground):
    title = "The mine"
    about = "Pick a thing and paint with it, or drag Wick. Then watch a search of your own states."
    script, files = "mine", ("art.css", "art.js", "playground.css", "playground.js")

    def __init__(self, kit: Kit) -> None:
        super().__init__(kit)
        self.checks = {name: check for name, (check, _) in self.checked_by(MineCheck).items()}
        self.functions = list(self.checks)

    def settings(self) -> Any:
        examples = {"A bit of everything": EVERY_JOB.split("/")}
        examples |= {name.capitalize(): list(maze.rows) for name, maze in EXAMPLES.items()}
        marks = {name: JOBS[check.job].marks for name, check in self.checks.items()}
        return {"examples": examples, "marks": marks, "widest": WIDEST, "deepest": DEEPEST}

    def answer(self, student: Runner, request: Any) -> dict[str, Any]:
        if "dig" in request:
            random = Random(within(request["dig"], 0, 10**9, "The seed"))
            return {"rows": dig(random, 7, 4, "abABL!!!!*****", 4, 5).split("/")}
        return super().answer(student, request)

    def run(self, student: Runner, function: str, problem: Any) -> Trial:
        check = self.checks[function]
        maze = _for_job("/".join(problem["rows"]), JOBS[check.job].marks)
        case: Level = {"maze": "/".join(maze.rows)}
        if isinstance(check, CollectorCheck):
            run, lines = check.run(student, case), [f"print({function}(maze))"]
            names = [function]
        else:
            kind = JOBS[check.job].problem if isinstance(check, HeuristicCheck) else ""
            call = Call(
                function,
                {**case, "problem": kind},
                "glimmer.watching:watch",
                HeuristicCheck.patience,
                fresh=True,
            )
            run, names = student.run(call), [*filter(None, [kind]), function]
            shown = (
                f"{function}(problem.start(), problem)"
                if kind
                else "problem.successors(problem.start())"
            )
            lines = [f"problem = {names[0]}(maze)", f"print({shown})"]
        imports = [
            "from glimmer import Maze",
            f"from {self.kit.assignment} import {', '.join(names)}",
        ]
        python = "\n".join([*imports, "", f"maze = {maze!r}", *lines])
        return (Trial(run) if run.fault else _told(maze, run))._replace(python=python)


def _for_job(text: str, marks: str) -> Maze:
    unused = set(KEYS + DOORS + LIFT + LAMP + GEM) - set(marks)
    maze = Maze(text.translate(dict.fromkeys(map(ord, unused), FLOOR)))
    within(maze.width, 1, WIDEST, "The width")
    within(maze.height, 1, DEEPEST, "The depth")
    if LIFT in marks and not maze.lift:
        raise ValueError("This job ends at the lift. Paint one in, or choose another function.")
    return maze


def _told(maze: Maze, run: Run) -> Trial:
    """It says whether a route is legal, but not whether there is a cheaper one."""
    report = run.value if isinstance(run.value, dict) else {}
    route, frames = report.get("route"), report.get("frames", [])
    walk = Walk(maze, route if is_route(route) else ())
    flawed, figures = True, {"lines": f"{report['lines']:,}"} if "lines" in report else {}
    if "complaint" in report:
        summary = str(report["complaint"])
    elif report.get("quirks"):
        summary = f"{CATALOGUE[report['quirks'][0]].title}."
    elif "route" not in report:
        summary = f"It was stopped after {MOST_LINES:,} lines, with no route."
    elif report.get("is_cut_short"):
        flawed = False
        summary = (
            f"The lab stopped the search after {MOST_STATES:,} states. Either this maze needs a"
            " stronger heuristic, or your states hold too much."
        )
    elif route is None:
        summary, flawed = "There is no route, by your code's account.", False
    elif not is_route(route):
        summary = f"It gave {show(route)}, which is not a list of directions."
    elif fault := fault_of(maze, route):
        summary = f"The route {fault}."
    else:
        summary, flawed = (
            f"Wick does the job in {count(len(route), 'move')}, which cost {walk.cost()}.",
            False,
        )
        figures["cost"] = str(walk.cost())
    steps = [
        f"expand {count(sum(n for _, _, n in frame['expanded']), 'state')}" for frame in frames
    ]
    steps += [
        f"Wick goes {way}, to {at}"
        for way, at in zip(route if is_route(route) else (), walk.trail[1:])
    ]
    return Trial(run, summary, flawed, figures, steps, {"frames": frames, "trail": walk.trail})
