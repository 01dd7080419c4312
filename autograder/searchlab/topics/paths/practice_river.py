"""Practice for Foxes and Chickens: a random walk, by the crossings that the student offers."""

from __future__ import annotations

import random
from typing import Any

from searchlab.checking.base import ANSWER, Check, Finding, Findings
from searchlab.checking.drills import Round, Trial
from searchlab.checking.snippets import Snippet
from searchlab.checking.tally import Failure
from searchlab.harness.drivers import Ask
from searchlab.harness.runs import Call, Run, Runner
from searchlab.text import show
from searchlab.topics.paths.snippets import walk_through


def wander(problem_class: Any, case: Any, ask: Ask) -> list[Any]:
    """The actions that it took, and then what was wrong where they led, if anything."""
    problem, (*animals, seats) = problem_class(*case["arguments"]), case["arguments"]
    state, taken, before = problem.start(), list[Any](), None
    # The animals that are with the boat, by the actions so far.
    here, chooser = animals, random.Random(case["seed"])
    for _ in range(case["crossings"]):
        is_goal = len(taken) % 2 == 1 and here == animals
        if bool(problem.is_goal(state)) != is_goal:
            return [taken, f"is_goal(state) should be {is_goal}"]
        moves = [] if is_goal else list(problem.successors(state))
        for action, _, cost in moves:
            if flaw := _flaw_in(action, cost, here, seats):
                return [taken, f"it offers {show(action)}, which {flaw}"]
        if (
            taken
            and not is_goal
            and (taken[-1], before) not in [move[:2] for move in map(tuple, moves)]
        ):
            return [taken, f"{taken[-1]} should lead back to a state that equals the one before"]
        if not moves:
            break
        before, (action, state, _) = state, chooser.choice(sorted(moves, key=lambda move: move[0]))
        here = [total - near + moved for total, near, moved in zip(animals, here, action)]
        taken.append(action)
    return [taken, ""]


def _flaw_in(action: Any, cost: Any, here: list[int], seats: int) -> str:
    if not isinstance(action, tuple) or [type(part) for part in action] != [int, int]:
        return "is not a tuple (foxes, chickens)"
    if sum(action) not in range(1, seats + 1):
        return f"puts {sum(action)} in a boat for 1 to {seats}"
    if any(moved not in range(near + 1) for moved, near in zip(action, here)):
        return f"takes animals that are not there: the boat's bank has {tuple(here)}"
    return "" if cost == 1 else f"costs {show(cost)}, not 1"


class CrossingsCheck(Check):
    def run(self, student: Runner, case: Any) -> Run:
        return student.run(Call(self.function, case, f"{__name__}:wander"))

    def compare(self, case: Any, run: Run, key: None) -> Findings:
        taken, flaw = run.value
        where = f"after the actions {show(taken)}" if taken else "at the start"
        return {ANSWER: Finding(f"`{self.function}` is wrong {where}: {flaw}.")} if flaw else {}

    def draw(self, case: Any, run: Run, key: None) -> str:
        return f"problem = {self.function}{tuple(case['arguments'])}"

    def snippet(self, failure: Failure, key: None) -> Snippet | None:
        if failure.run.fault:
            return None
        return walk_through(self.function, failure.case["arguments"], [failure.run.value[0]])


def random_crossings(check: Check, this: Round) -> Trial:
    chickens = this.random.randint(1, this.size(1, 6))
    arguments = [this.random.randint(0, chickens), chickens, this.random.randint(1, 4)]
    return Trial(
        check, {"arguments": arguments, "crossings": 20, "seed": this.random.getrandbits(20)}
    )
