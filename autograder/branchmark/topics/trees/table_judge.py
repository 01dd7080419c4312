"""Judges a search with a transposition table: its value, and whether the table saves work."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any

from branchmark.topics.trees.graph_generators import random_graphs, smaller_graphs, trimmed
from branchmark.topics.trees.judge import probes_from
from branchmark.topics.trees.notation import read_tree
from branchmark.topics.trees.table_mistakes import mistaken_tables
from branchmark.topics.trees.twin_judge import TwinJudge
from searchlab import MAX
from searchlab.checking.base import Finding
from searchlab.topics.trees.cases import TreeCase
from searchlab.topics.trees.held_tree import HeldTree, hold
from searchlab.topics.trees.table_check import VISITS_PER_MOVE, GraphCheck, repeated_work

# A value for each state and depth left.
_Table = dict[tuple[str, int], float]


class SolvedGraph:
    def __init__(self, tree: HeldTree) -> None:
        self._tree, self._depth = tree, tree.case["depth"]
        # The most depth that is ever left at each state: no entry can be deeper.
        self._deepest: dict[str, int] = {}
        for name in sorted((*tree.children, *tree.leaves), key=len):
            self._deepest.setdefault(tree.state(name), self._depth - len(name))
        self._spots = tree.game.spots
        self._exact: _Table = {}
        for depth in range(self._depth + 1):
            for state, deepest in self._deepest.items():
                if depth <= deepest:
                    self._exact[state, depth] = self._searched(state, depth, self._exact)

    def _searched(self, state: str, depth: int, table: _Table) -> float:
        spot = self._spots[state]
        if not spot.moves or depth == 0:
            return spot.value
        return (max if spot.player == MAX else min)(table[move, depth - 1] for move in spot.moves)

    def _with_deeper_entries(self, prefer: Callable[..., float]) -> _Table:
        """Takes the entries that `prefer` likes until nothing changes, since a graph has cycles."""
        table, before = dict(self._exact), None
        while table != before:
            before = dict(table)
            for state, depth in before:
                own = self._searched(state, depth, table)
                table[state, depth] = prefer(own, table.get((state, depth + 1), own))
        return table

    def _look_up(self, table: _Table, name: str) -> float:
        return table[self._tree.state(name), self._depth - len(name)]

    def values(self) -> dict[str, float]:
        names = (*self._tree.children, *self._tree.leaves, *self._tree.repeats)
        return {name: self._look_up(self._exact, name) for name in names}

    def ranges(self) -> dict[str, list[float]]:
        """Which deeper entries a table holds depends on its order of moves, so any may be used."""
        tables = [self._with_deeper_entries(prefer) for prefer in (min, max)]
        names = ("", *self._tree.choices())
        return {name: [self._look_up(table, name) for table in tables] for name in names}


_PROBES = (random_graphs(4, 6, 3, 20), random_graphs(5, 2, 2, 9, jumps=0.3))


class GraphJudge(TwinJudge):
    id = "GraphJudge"
    checked_by = GraphCheck
    form = "tree"
    read_case = staticmethod(read_tree)

    def key(self, case: TreeCase) -> SolvedGraph:
        return SolvedGraph(hold(case))

    def smaller(self, case: TreeCase) -> Iterator[TreeCase]:
        return map(trimmed, smaller_graphs(case))

    def probes(self) -> Sequence[TreeCase]:
        return [case for make in _PROBES for case in probes_from(make, 8)]

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return mistaken_tables()

    def excess(self, totals: Mapping[str, float]) -> float:
        return totals["visits"] / (VISITS_PER_MOVE * totals["moves"] or 1)

    def explain_excess(self, totals: Mapping[str, float]) -> Finding:
        return repeated_work(self.function, totals["visits"], totals["moves"])
