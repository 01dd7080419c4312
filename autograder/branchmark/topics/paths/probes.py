"""Unscored graphs that tell mistakes apart, whatever a search's tie-break and child order.

A `trace` probe has no ties, except between twins such as A1 and A2. Of an `answer` probe, only
the cost of the path counts, and of an `extent` probe, also whether every state was expanded.
"""

from __future__ import annotations

from typing import Any

from branchmark.topics.paths.generators import corridor, graph
from searchlab.topics.paths.cases import GraphCase


def _trace(edges: str, h: dict[str, float] | None = None, *given: Any, **more: Any) -> GraphCase:
    return graph(edges, h, *given, probe="trace", **more)


def _answer(edges: str, h: dict[str, float] | None = None, *given: Any, **more: Any) -> GraphCase:
    return graph(edges, h, *given, probe="answer", **more)


def _corners(*given: Any) -> list[GraphCase]:
    h: dict[str, float] = {"S": 1, "A": 1, "B": 1, "A1": 1, "A2": 1}
    return [
        _answer("S>A", {"A": 1}, *given, goals=["S"]),
        _answer("S>A, A>B, B>G", h, *given),
        _answer("S>A 0, A>G", h, *given),
        _answer("S>A, A>B, B>G", h, *given, states={"A": 0}),
        _answer("S>A, A>B, B>G", h, *given, states={"A": [1, -1], "B": [1, -2]}),
        _answer("S>A1, S>A2, A1>G, A2>G", h, *given, unorderable=True),
        _trace("S>A", h, *given),
        _trace("S>A, A>B, B>A", h, *given),
    ]


def _habits() -> list[GraphCase]:
    """Faults that a search shows only with odd costs or actions, or in a second call."""
    first = graph("S>A, A>G, S>B", {"A": 1, "B": 30})
    return [
        _answer("S>A1, S>A2, A1>G, A2>G", mixed=True),
        _answer("S>A 400000000000000, A>G"),
        _answer("S>G 0.0003, S>A 0.0001, A>G 0.0001"),
        _answer("S>A 0, A>G 0, S>G 0.5"),
        _answer("S>B 2, B>G 2, S>A 2, A>G 9", {"A": 3, "B": 2}, before=first),
        _answer("S>A, A>G", twice=True, answer_only=True),
    ]


def _shapes() -> list[GraphCase]:
    return [
        _trace("S>A1, S>A2, A1>B1, A2>B2"),
        _trace("S>A1, S>A2, A1>A2, A2>A1"),
        _trace("S>A1, S>A2, A1>B, A2>B"),
    ]


def _shortcuts() -> list[GraphCase]:
    """Both child orders of a graph in which a detour reaches a state first."""
    edges = ["S>A 1", "S>B 5", "A>B 1", "B>C 1", "C>G 1"]
    return [_answer(", ".join(order)) for order in (edges, edges[::-1])]


def _costs(*given: Any) -> list[GraphCase]:
    return [
        _trace("S>A 1, A>G 1, S>G 3", None, *given),
        _trace("S>A 1, S>B 3, A>B 1, B>G 3", None, *given),
        _trace("S>A 2, A>G 2, S>G 3", None, *given),
        _trace("S>A 1, S>B 2, A>B 5, B>G 7", None, *given),
        _trace("S>A 1, S>B 2, A>C 5, B>C 9, C>G 7, S>G 50", None, *given),
    ]


def _estimates(*given: Any) -> list[GraphCase]:
    fan = "S>A 10, S>B 109, S>C 130, S>D 75, S>E 49"
    return [
        _trace("S>A, S>B, S>C", {"A": 0.03, "B": 0.01, "C": 0.02}, *given),
        _trace(fan, {"A": 100, "B": 2, "C": 1, "D": 31, "E": 60.5}, *given),
        _trace("S>A 1, A>B 2, S>C 8, B>G 20", {"S": 5, "A": 4, "B": 3, "C": 1}, *given),
        _trace("S>A 1, S>B 5, A>B 1, B>C 1, C>G 9", {"A": 3, "B": 2, "C": 4}, *given),
        _trace("S>A 1, S>B 9, A>B 1, B>G 30", {"A": 10, "B": 11}, *given),
        _trace("S>A 1, S>B 2, A>B 2, B>G 3", {"A": 1, "B": 3}, *given),
        # Only a scale of 0 takes A first, and only an order by h alone takes B before C.
        _trace("S>A 1, S>B 900, S>C 9", {"A": 100, "B": 1, "C": 2}, *given),
    ]


def _beams() -> list[GraphCase]:
    h: dict[str, float] = {"S": 9, "A": 1, "B": 2, "C": 3, "D": 4, "E": 5, "F": 6, "H": 7}
    edges = "S>A 30, S>B 20, S>C 9, A>D 9, A>E 9, B>F 9, B>H 9, D>C 9"
    return [
        _trace(edges, h, 1),
        _trace(edges, h, 2),
        _trace("S>A 9, S>B 9, A>C 9, B>C 9, B>D 9", h, 2),
    ]


def probes_of(algorithm: str) -> list[GraphCase]:
    deepening = [_answer("S>A1, A1>B, B>G, S>G 9, S>A2, A2>B"), _trace("S>A 2, A>B 4, B>C 8")]
    twins = [_trace("S>A1, S>A2, A1>B, A2>B, B>C")]
    if algorithm == "beam":
        return _corners(2) + _beams()
    if algorithm == "weighted A*":
        return _corners(2) + _costs(2) + _estimates(2)
    if algorithm in ("iterative deepening", "IDA*", "backtracking"):
        # How often these expand a state is a matter of style, so only their answers count.
        cases = _corners() + _shortcuts() + deepening + _costs()
        cases += [_answer("S>G 3, S>A 1, A>G 1"), _answer("S>G 1.5, S>A 0.5, A>G 0.75")]
        cases += [_answer("S>A 0.5, A>G 0.75, S>G 1.5"), *_habits()]
        if algorithm == "iterative deepening":
            cases += [corridor(27)]
        return [case | {"probe": "answer"} for case in cases] + _shapes()[:1]
    undercut = [_trace("S>A 1, S>B 5, S>C 9, A>C 1, B>G 9"), _trace("S>A 3, S>B 1, S>C 2")]
    forks = "S>A1, S>A2, A1>G, A2>G, A1>B1, A2>B2, B1>C1, B2>C2"
    extra = {
        "depth-first": [*_shapes(), graph(forks, probe="extent"), *_habits()[-2:]],
        "breadth-first": _shapes() + _shortcuts(),
        "uniform-cost": _costs() + twins + undercut + _habits(),
        "greedy": _estimates()[:3] + twins,
        "A*": _costs() + _estimates() + twins + undercut + _habits(),
    }
    return _corners() + extra[algorithm]
