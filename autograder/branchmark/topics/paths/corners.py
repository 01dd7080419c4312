"""The corners of a path search, in sets, so that a hang at one does not hide the others.

The visible and the hidden sets hold the same kinds of case, but not the same cases.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from branchmark.judging.base import extended
from branchmark.topics.paths.generators import corner_graphs, corridor, graph
from branchmark.topics.paths.judge import GraphJudge
from searchlab.topics.paths.cases import GraphCase

_HUGE = 10**14


def both_ways(*cases: GraphCase) -> list[GraphCase]:
    """Each case with its successors in either order, so that no order is lucky."""
    return [extended(case, {"edges": case["edges"][::way]}) for case in cases for way in (1, -1)]


def _level(edges: str, h: float = 1, **more: Any) -> GraphCase:
    """A graph with one estimate for every state but its goals."""
    case = graph(edges, **more)
    names = {case["start"], *(name for edge in case["edges"] for name in edge[:2])}
    case["h"] = dict.fromkeys(sorted(names.difference(case["goals"])), h)
    return case


def _visible_oddities() -> list[GraphCase]:
    line, diamond = "S>A, A>G", "S>B, S>A, A>G, B>G"
    return [
        _level("S>G, G>S", goals=["S"]),
        _level(line, states={"S": 0, "A": "", "G": []}),
        _level(line, states={"S": [], "A": 0, "G": ""}),
        _level(line, states={"S": "", "A": [], "G": 0}),
        _level(line, states={"S": [0, -1], "A": [0, -2]}),
        _level(line, numbered=True),
        _level(diamond, unorderable=True),
        _level(diamond, mixed=True),
        _level("S>S, S>A, A>A, A>G"),
        _level("S>A 4, S>A 2, S>A 3, A>G"),
    ]


def _hidden_oddities() -> list[GraphCase]:
    fork = "S>A, S>B, S>C, A>D, B>D, C>D, D>G"
    return [
        _level(fork, mixed=True),
        _level(fork, mixed=True, unorderable=True),
        _level("S>A 2, S>A 2, A>G", mixed=True),
    ]


def _costs(unit: int) -> list[GraphCase]:
    """Costs of 0, tiny ones and huge ones. Each `unit` gives other cases."""
    tiny, huge, large = unit / 10_000, unit * _HUGE, unit * 10**9
    fan = "S>A, S>B, S>C, A>G, B>G, C>G"
    return [
        _level(f"S>A 0, A>G {unit}"),
        graph(f"S>A 0, A>B 0, B>A 0, B>G {unit}"),
        graph(f"S>A 0, A>S 0, A>G {unit}"),
        *both_ways(
            graph(f"S>A 0, A>B 0, B>G 0, S>G {unit / 4}"),
            _level(f"S>G {3 * tiny:f}, S>A {tiny:f}, A>G {tiny:f}", tiny),
            graph(f"S>G {2 * large + 1}, S>A {large}, A>G {large}", {"A": large}),
            graph(f"S>A 1, A>G {unit}00000, S>G {unit}00002", {"A": unit * 10**5}),
            _level(f"S>G {5 * huge}, S>A {2 * huge}, A>G {2 * huge}", huge),
        ),
        graph(fan, {"S": 3 * tiny, "A": 3 * tiny, "B": tiny, "C": 2 * tiny}),
    ]


def _second_calls(dear: int) -> list[GraphCase]:
    """What was cheap, near or promising in the first call is not so in the second."""
    first = graph("S>A, A>B, B>G, S>C, S>D", {"S": 2, "A": 2, "B": 1, "C": 9, "D": 1})
    second = f"S>B {dear}, S>C 4, S>D {dear}, C>A 4, A>G 4, B>G {dear}"
    same = f"S>A, S>B {dear}, A>B, B>G"
    return [
        graph(second, {"S": 7, "A": 3, "B": 8, "C": 5, "D": 6}, before=first),
        _level(same, twice=True, answer_only=True),
    ]


def _vast(algorithm: str, size: int) -> list[GraphCase]:
    """A corridor and a fan, for a search that caps its depth, its rounds or its frontier."""
    estimate = 1 if algorithm == "beam" else 0
    deep = corridor(size)
    deep["h"] = {tail: estimate for tail, _, _ in deep["edges"] if estimate}
    # The way out is the worst choice, with more than 100 others on either side of it.
    spokes = [f"S>A{number} {1 + (number == size)}" for number in range(2 * size)]
    wide = _level(", ".join([*spokes, f"A{size}>G 2"]))
    wide["h"][f"A{size}"] = 2
    cases = [deep, wide | {"arguments": [2 * size]} if algorithm == "beam" else wide]
    return [case | {"answer_only": True} for case in cases]


def corner_sets(judge: GraphJudge, *arguments: Any, hidden: bool = False) -> list[list[GraphCase]]:
    """`arguments` go to the search after its heuristic."""

    def given(cases: list[GraphCase]) -> list[GraphCase]:
        extra = GraphCase(arguments=[*arguments]) if arguments else GraphCase()
        return [extra | case for case in cases]

    def fair(cases: list[GraphCase]) -> list[GraphCase]:
        return list(filter(judge.is_fair, given(cases)))

    def has_path(case: GraphCase) -> bool:
        return judge.key(case).path is not None

    def drawn(name: str, size: int, costs: Sequence[float], **more: Any) -> list[GraphCase]:
        """The same under every seed, or a rare fault would fail a corner test by chance."""
        corpus = judge.corner_corpus(name, size, costs, arguments=arguments, **more)
        return list(corpus.cases("corners"))

    vast = given(_vast(judge.algorithm, 110 if hidden else 102))
    if not hidden:
        lost = ["S>B", "S>A, S>B, A>C, B>D", "S>A, A>B, B>A", "S>A, S>B, A>C, B>C, G>S"]
        odd = _visible_oddities() + _costs(1) + _second_calls(9)
        return [fair(odd), vast, fair([*map(_level, lost), _level("", goals=["Z"])])]
    known = corner_graphs(*arguments, thorough=True)
    loops = [_level("S>A, S>B, A>B, B>A"), graph("S>A 0, A>S 0")]
    return [
        [*filter(has_path, known), *fair(_hidden_oddities())],
        fair(_costs(2)),
        fair(_second_calls(11)),
        vast,
        drawn("free actions", 10, [0, 0, 1, 2, 3]),
        drawn("odd", 6, [1, 2], unorderable=True, mixed=True),
        [*(case for case in known if not has_path(case)), *fair(loops)],
        drawn("no path", 10, range(1, 10), has_path=False),
    ]
