"""Checks a problem that the student wrote, by following given moves through it."""

from __future__ import annotations

from typing import Any

from searchlab.checking.base import ANSWER, Finding, Findings, Technique
from searchlab.checking.examples import same
from searchlab.harness.drivers import Ask
from searchlab.harness.runs import Call, Run, Runner
from searchlab.text import show
from searchlab.topics.paths.cases import TourCase
from searchlab.topics.paths.check import PART_CREDIT
from searchlab.topics.paths.naming.base import NamedByFacts


def tour(problem_class: Any, case: TourCase, ask: Ask | None = None) -> list[list[Any]]:
    """For each stop: whether it is a goal, its moves, and the first stop with an equal state.

    Only the protocol is used, so a state can have any form.
    """
    problem = problem_class(*case["arguments"])
    if "beside" in case:
        other = problem_class(*case["beside"])
        for _, state, _ in list(other.successors(other.start())):
            list(other.successors(state))
    facts: list[list[Any]] = []
    leaving: list[list[Any]] = []
    first: dict[Any, int] = {}
    for index, (origin, action) in enumerate([(0, None), *case["moves"]]):
        taken = (
            [s for a, s, _ in leaving[origin] if same(a, action)] if index else [problem.start()]
        )
        if not taken:
            break
        is_goal = bool(problem.is_goal(taken[0]))
        leaving.append([] if is_goal else list(problem.successors(taken[0])))
        moves = sorted(([action, cost] for action, _, cost in leaving[-1]), key=repr)
        facts.append([is_goal, moves, first.setdefault(taken[0], index)])
    return facts


def _place(case: TourCase, stop: int) -> str:
    actions: list[Any] = []
    while stop:
        stop, action = case["moves"][stop - 1]
        actions.insert(0, tuple(action) if isinstance(action, list) else action)
    return f"after the actions {show(actions)}" if actions else "at the start"


class ProblemModelCheck(NamedByFacts):
    retries_afresh = True
    namer = "tours:name_tour"

    def run(self, student: Runner, case: TourCase) -> Run:
        return student.run(Call(self.function, case, f"{__name__}:tour", fresh="beside" in case))

    def compare(self, case: TourCase, run: Run, key: Any) -> Findings:
        found = run.value if isinstance(run.value, list) else []
        for stop, expected in enumerate(key.facts()):
            fact = found[stop] if stop < len(found) else None
            got = fact if isinstance(fact, list) and len(fact) == 3 else [None] * 3
            problem = f"`{self.function}` breaks the rules {_place(case, stop)}."
            if got[0] != expected[0]:
                right, given = (f"is_goal(state) is {show(f[0])}" for f in (expected, got))
            elif not same(got[1], expected[1]):
                right, given = _difference(expected[1], got[1])
            elif got[2] != expected[2]:
                right, given = (_identity(case, stop, f[2]) for f in (expected, got))
            else:
                continue
            return {ANSWER: Finding(problem, right, given)}
        return {}

    def credit(self, case: TourCase, run: Run, key: Any, aspect: str) -> float:
        return PART_CREDIT * _offers_a_legal_move(run, key)

    def technique(self, case: TourCase, run: Run, key: Any, found: Findings) -> Technique | None:
        return Technique.SHOWN if _offers_a_legal_move(run, key) else None

    def draw(self, case: TourCase, run: Run, key: Any) -> str:
        made = {"problem": case["arguments"], "other": case.get("beside")}
        lines = [f"{n} = {self.function}({', '.join(map(show, a))})" for n, a in made.items() if a]
        return "\n".join(lines + ["The other problem was used first."] * ("beside" in case))


def _offers_a_legal_move(run: Run, key: Any) -> bool:
    """At the start. One wrong rule spoils most tours, though the rest of the model is right."""
    try:
        return any(
            same(move[0], legal) for move in run.value[0][1] for legal, _ in key.facts()[0][1]
        )
    except (LookupError, TypeError):
        return False


def _difference(expected: list[Any], got: Any) -> tuple[str, str]:
    """The first action on which two lists of [action, cost] disagree, as each has it."""
    moves = [m for m in got if type(m) is list and len(m) == 2] if type(got) is list else []
    for action, _ in expected + moves:
        right, given = ([c for a, c in side if same(a, action)] for side in (expected, moves))
        if not same(given, right):
            return _offer(action, right), _offer(action, given)
    return f"the actions {show([action for action, _ in expected])}", show(got)


def _offer(action: Any, costs: list[Any]) -> str:
    if len(costs) == 1:
        return f"successors(state) has the action {show(action)}, at a cost of {show(costs[0])}"
    times = f"{len(costs)} times" if costs else "nowhere"
    return f"the action {show(action)} appears {times} in successors(state)"


def _identity(case: TourCase, stop: int, twin: Any) -> str:
    if type(twin) is int and 0 <= twin < stop:
        return f"a state that equals the one {_place(case, twin)}"
    return "a state that equals none before it"
