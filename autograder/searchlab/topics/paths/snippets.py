"""Python that rebuilds a case of a path search."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from searchlab.checking.base import Check
from searchlab.checking.examples import same
from searchlab.checking.in_process import announced, arguments_of, run_case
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
_JUDGING = ("excess", "ordinary", "probe")


def _read(edges: Edges, **case: Any) -> tuple[GraphCheck, Any]:
    case = {**_USUAL, **case, "edges": parse_edges(edges) if isinstance(edges, str) else edges}
    if "before" in case:
        case["before"] = _read(**case["before"])[1]
    return FrontierCheck("", informed="h" in case), case


def rebuild(edges: Edges, **case: Any) -> Any:
    """The problem that a test gives a search, for edges written as for `WeightedGraph`.

    With `h` it is a pair: the problem and the heuristic. The problem prints each expansion.
    """
    given = arguments_of(*_read(edges, **case))
    return given[:2] if "h" in case else given[0]


def call_as_tested(search: Any, **case: Any) -> Any:
    """Searches the graph `before` first, or this one `twice`, and returns the last answer."""
    check, whole = _read(**case)
    return run_case(check, announced(search), whole)


def _spell_edges(edges: Any) -> Any:
    text = ", ".join(f"{tail}>{head} {cost}" for tail, head, cost in edges)
    with suppress(ValueError):
        if parse_edges(text) == list(map(list, edges)):
            return long_text(text)
    return edges


def _spelt(case: Any, is_informed: bool) -> dict[str, Any]:
    """Without what is usual, and with the edges as text."""
    kept = {name: value for name, value in case.items() if name not in _JUDGING}
    kept = {name: value for name, value in kept.items() if _USUAL.get(name) != value}
    kept.pop("h", None)
    kept |= {"edges": _spell_edges(case["edges"])} | (
        {"h": case.get("h", {})} if is_informed else {}
    )
    return kept | ({"before": _spelt(case["before"], is_informed)} if "before" in case else {})


def _graph(check: GraphCheck, failure: Failure, key: Any) -> Snippet:
    case = _spelt(failure.case, check.informed)
    if "before" in case or case.get("twice"):
        lines = [f"print({call('call_as_tested', Code(check.function), **case)})"]
        return Snippet(lines, (f"from {__name__} import call_as_tested",))
    edges, extra = case.pop("edges"), case.pop("arguments", [])
    names = Code("problem, heuristic" if check.informed else "problem")
    lines = [
        f"{names} = {call('rebuild', edges, **case)}",
        f"print({call(check.function, names, *extra)})",
    ]
    return Snippet(lines, (f"from {__name__} import rebuild",))


def _grid(check: GridCheck, failure: Failure, key: Any) -> Snippet:
    lines, imports, given = [], ["from searchlab.problems import Grid"], "grid"
    if check.informed:
        given += ", lambda cell: dist(cell, grid.goal)"
        imports.append("from math import dist")
    for case in filter(None, [failure.case.get("before"), failure.case]):
        ends = {"start": tuple(case["start"]), "goal": tuple(case["goal"])}
        lines += ["rows = [", *(f"    {row!r}," for row in case["rows"]), "]"]
        lines += [
            f"grid = {call('Grid', Code('rows'), **ends)}",
            f"print({check.function}({given}))",
        ]
    return Snippet(lines, tuple(imports))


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
            snippet = walk_through(check.function, failure.case["arguments"], routes)
            if "beside" in failure.case:
                snippet.lines[1:1] = [
                    f"other = {call(check.function, *failure.case['beside'])}",
                    "for _, state, _ in list(other.successors(other.start())):",
                    "    list(other.successors(state))",
                ]
            return snippet
    return None


SNIPPETS: dict[type, Writer] = {
    GraphCheck: _graph,
    GridCheck: _grid,
    WaypointCheck: _grid,
    ProblemModelCheck: _tour,
}
