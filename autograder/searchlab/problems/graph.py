"""A search problem that is given as a list of edges."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

from searchlab.protocols import State

Edges: TypeAlias = str | Iterable[Sequence[Any]]

_EDGE = re.compile(r"(\w+)\s*>\s*(\w+)(?:\s+(\d+(?:\.\d+)?))?")


def parse_edges(text: str) -> list[list[Any]]:
    """`[from, to, cost]` for each edge of a text such as 'S>A 2, A>G'. The usual cost is 1."""
    edges = []
    for part in filter(None, map(str.strip, text.split(","))):
        match = _EDGE.fullmatch(part)
        if not match:
            raise ValueError(f"{part!r} is not an edge; write one as in 'S>A 2'")
        tail, head, cost = match.groups("1")
        edges.append([tail, head, float(cost) if "." in cost else int(cost)])
    return edges


class WeightedGraph:
    """`WeightedGraph("S>A 1, A>G 1, S>G 3")`, or the same with `(from, to, cost)` triples.

    Edges go one way. The action from S to A is 'S>A', and a second edge between them is 'S>A#2'.
    """

    def __init__(self, edges: Edges, start: State = "S", goals: Iterable[State] = ("G",)) -> None:
        self._start = start
        self.goals = frozenset([goals] if isinstance(goals, str) else goals)
        self._leaving: dict[State, list[tuple[str, State, float]]] = {start: []}
        copies: dict[str, int] = {}
        triples: Iterable[Any] = parse_edges(edges) if isinstance(edges, str) else edges
        for tail, head, cost in triples:
            if not cost >= 0:
                raise ValueError(f"the edge from {tail} to {head} costs {cost}, not 0 or more")
            action = f"{tail}>{head}"
            copy = copies[action] = copies.get(action, 0) + 1
            move = (action if copy == 1 else f"{action}#{copy}", head, cost)
            self._leaving.setdefault(tail, []).append(move)
            self._leaving.setdefault(head, [])

    def states(self) -> list[State]:
        """The start, and every state that an edge touches."""
        return list(self._leaving)

    def start(self) -> State:
        return self._start

    def is_goal(self, state: State) -> bool:
        return state in self.goals

    def successors(self, state: State) -> list[tuple[str, State, float]]:
        return list(self._leaving[state])
