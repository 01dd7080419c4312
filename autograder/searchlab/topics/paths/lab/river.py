"""Crossing the river by the student's own rules, one choice at a time."""

from __future__ import annotations

from typing import Any

from searchlab.harness.drivers import Ask
from searchlab.harness.runs import Call, Runner
from searchlab.lab.activities import Playground, Trial, within
from searchlab.text import show

MOST_CROSSINGS_LISTED = 60


def drive(kind: Any, drawn: dict[str, Any], ask: Ask) -> dict[str, Any]:
    """Follows as many of the crossings as the student's rules allow."""
    problem = kind(*drawn["sizes"])
    state, made = problem.start(), []
    for wanted in map(tuple, drawn["crossings"]):
        following = [after for action, after, _ in problem.successors(state) if action == wanted]
        if not following:
            break
        state = following[0]
        made.append(wanted)
    moves = [
        [action if _is_load(action) else None, show(action), show(after), show(cost)]
        for action, after, cost in list(problem.successors(state))[:MOST_CROSSINGS_LISTED]
    ]
    return {
        "made": made,
        "state": show(state),
        "goal": bool(problem.is_goal(state)),
        "moves": moves,
    }


def _is_load(action: Any) -> bool:
    return isinstance(action, tuple) and [type(part) for part in action] == [int, int]


class River(Playground):
    title, script, files = "River", "river", ("river.js", "routes.css")
    about = "The crossings on offer are those that your `successors` lists."
    functions = ("FoxesAndChickens",)

    def run(self, student: Runner, function: str, problem: Any) -> Trial:
        for size, name in zip(problem["sizes"], ("Foxes", "Chickens", "Seats")):
            within(size, 0, 9, name)
        foxes, chickens, _ = problem["sizes"]
        if foxes > chickens > 0 or not foxes + chickens:
            raise ValueError("The start must be safe, and have at least one animal.")
        run = student.run(Call(function, problem, f"{__name__}:drive"))
        if run.fault:
            return Trial(run)
        verdict = "a goal" if run.value["goal"] else "not a goal"
        summary = f"Your state is {run.value['state']}. Your `is_goal` says that it is {verdict}."
        figures = {"Crossings": str(len(run.value["made"]))}
        return Trial(run, summary, figures=figures, drawing=run.value)
