"""Python that rebuilds a case of a path search."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from searchlab.checking.base import Check
from searchlab.checking.examples import same
from searchlab.checking.in_process import arguments_of
from searchlab.checking.snippets import Snippet, Writer
from searchlab.checking.spelling import Code, call, literal, long_text
from searchlab.checking.tally import Failure
from searchlab.problems.graph import Edges, parse_edges
from searchlab.topics.paths.cases import TourCase
from searchlab.topics.paths.check import GraphCheck
from searchlab.topics.paths.frontier_check import FrontierCheck
from searchlab.topics.paths.grid_check import GridCheck, WaypointCheck
from searchlab.topics.paths.problem_check import ProblemModelCheck

_USUAL = {"start": "S", "goals": ["G"]}
# These say how a run is judged, and do not change it.
_JUDGING = ("excess", "probe")


def rebuild(edges: Edges, **case: Any) -> Any:
    """The problem that a test gives a search, for edges written as for `WeightedGraph`.

    With `h` it is a pair: the problem and the heuristic. The problem prints each expansion.
    """
    listed = parse_edges(edges) if isinstance(edges, str) else edges
    given = arguments_of(
        FrontierCheck("", informed="h" in case), {**_USUAL, **case, "edges": listed}
    )
    return given[:2] if "h" in case else given[0]


def _spell_edges(edges: Any) -> Any:
    text = ", ".join(f"{tail}>{head} {cost}" for tail, head, cost in edges)
    with suppress(ValueError):
        if parse_edges(text) == list(map(list, edges)):
            return long_text(text)
    return edges


def _graph(check: GraphCheck, failure: Failure, key: Any) -> Snippet:
    case = {name: value for name, value in failure.case.items() if name not in _JUDGING}
    case = {name: value for name, value in case.items() if _USUAL.get(name) != value}
    edges, extra, estimates = case.pop("edges"), case.pop("arguments", []), case.pop("h", {})
    names = Code("problem, heuristic" if check.informed else "problem")
    rebuilt = call(
        "rebuild", _spell_edges(edges), **case, **{"h": estimates} if check.informed else {}
    )
    lines = [f"{names} = {rebuilt}", f"print({call(check.function, names, *extra)})"]
    return Snippet(lines, (f"from {__name__} import rebuild",))


def _grid(check: GridCheck, failure: Failure, key: Any) -> Snippet:
    case, imports = failure.case, ["from searchlab.problems import Grid"]
    lines = ["rows = [", *(f"    {row!r}," for row in case["rows"]), "]"]
    ends = {"start": tuple(case["start"]), "goal": tuple(case["goal"])}
    lines.append(f"grid = {call('Grid', Code('rows'), **ends)}")
    given = "grid"
    if check.informed:
        given += ", lambda cell: dist(cell, grid.goal)"
        imports.append("from math import dist")
    return Snippet([*lines, f"print({check.function}({given}))"], tuple(imports))


def _actions_to(case: TourCase, stop: int) -> list[Any]:
    actions: list[Any] = []
    while stop:
        stop, action = case["moves"][stop - 1]
        actions.insert(0, tuple(action) if isinstance(action, list) else action)
    return actions


def walk_through(function: str, arguments: list[Any], routes: list[list[Any]]) -> Snippet:
    """Prints what the student's problem says at the end of each list of actions."""
    lines = [
        f"problem = {call(function, *arguments)}",
        f"for actions in {literal(routes)}:",
        "    state = follow(problem, actions)[-1]",
        "    print(state, 'is a goal:', problem.is_goal(state))",
        "    print(list(problem.successors(state)))",
    ]
    return Snippet(lines, ("from searchlab.problems import follow",))


def _tour(check: Check, failure: Failure, key: Any) -> Snippet | None:
    """Goes to the first stop that is wrong, and to any with which it is wrongly equal or not."""
    found = failure.run.value if isinstance(failure.run.value, list) else []
    for stop, (right, got) in enumerate(zip(key.facts(), found)):
        if not same(got, right):
            stops = sorted({stop, right[2], got[2]}.intersection(range(stop + 1)))
            routes = [_actions_to(failure.case, each) for each in stops]
            return walk_through(check.function, failure.case["arguments"], routes)
    return None


SNIPPETS: dict[type, Writer] = {
    GraphCheck: _graph,
    GridCheck: _grid,
    WaypointCheck: _grid,
    ProblemModelCheck: _tour,
}
