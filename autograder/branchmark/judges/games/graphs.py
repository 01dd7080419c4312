"""Judges a search with a transposition table: its value, and whether the table saves work."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Any

from branchmark.judges.base import Judge, Question
from branchmark.judges.games.cases import Maker, number, pick
from branchmark.judges.games.shrinking import numbers, plainer, relabel
from branchmark.judges.games.table_models import mistaken_tables
from branchmark.judges.games.trees import probes_from
from searchlab import MAX, MIN, Player
from searchlab.checks.base import Case, Finding
from searchlab.checks.games.graphs import VISITS_PER_MOVE, GraphCheck, repeated_work
from searchlab.checks.games.proxy import HeldTree
from searchlab.checks.games.trees import hold
from searchlab.games.tree import OPPONENT, Tree, fields_of, rated

# A value for each state and depth left.
_Table = dict[tuple[str, int], float]


def graph(states: Mapping[str, Tree], depth: int, first: Player = MAX, **more: Any) -> Case:
    """A case for a `GraphJudge`, from the states of a `GameGraph`."""
    case = {"graph": dict(states), "first": first, "depth": depth, **more}
    HeldTree(case)  # Refuses a malformed graph.
    return case


def random_graphs(depth: int, states: int, width: int, spread: int, jumps: float = 0.0) -> Maker:
    """Makes graphs in layers of `states` states, each with up to `width` moves to the next layer.

    A share `jumps` of the moves go two layers further, or back, so states recur at other depths.
    """

    def make(generator: random.Random) -> Case:
        draw = generator.random
        layers = [["A"]]
        layers += [
            [f"{ascii_uppercase[d + 1]}{n + 1}" for n in range(states)] for d in range(depth)
        ]
        found: dict[str, Tree] = {}
        for ply, layer in enumerate(layers):
            for name in layer:
                found[name] = number(draw, spread)
                if ply and draw() < 0.06:
                    continue
                moves = []
                for _ in range(width if ply < depth else 1):
                    step = pick(draw, (3, 3, 3, -1)) if draw() < jumps else 1
                    target = ply + step if 0 <= ply + step <= depth else ply + 1
                    free = [s for s in layers[target] if s not in moves] if target <= depth else []
                    moves.append(pick(draw, free or ["Z"]))
                found[name] = rated(found[name], moves)
        first = pick(draw, (MAX, MIN))
        return _trimmed({"graph": {**found, "Z": 0}, "first": first, "depth": depth})

    return make


def diamonds(count: int, width: int, ends: Sequence[float], first: Player = MAX) -> Case:
    """A chain of `count` choices, each of `width` moves that meet again, and then the `ends`.

    Any table searches each state about once, whatever it does with bounds and ties. Without one,
    no order of moves and no pruning avoids `width ** count` paths.
    """
    states: dict[str, Tree] = {}
    for here, after in zip(ascii_uppercase[:count], ascii_uppercase[1:]):
        ways = states[here] = [f"{here}{way + 1}" for way in range(width)]
        states.update(dict.fromkeys(ways, [after]))
    last = states[ascii_uppercase[count]] = [f"Z{end + 1}" for end in range(len(ends))]
    return graph({**states, **dict(zip(last, ends))}, 2 * count + 1, first)


def detours(count: int) -> Case:
    """Like `diamonds`, but on the first way to each meeting MIN can turn off to a worse ending.

    So the second way meets a known value inside its window, and only an exact entry saves work.
    """
    states: dict[str, Tree] = {}
    for ending, (here, after) in enumerate(zip(ascii_uppercase[:count], ascii_uppercase[1:])):
        first, second, away = (f"{here}{way}" for way in (1, 2, 3))
        states |= {here: [first, second], first: [after, away], second: [after], away: ending}
    return graph({**states, ascii_uppercase[count]: count}, 2 * count, capped=True)


def random_diamonds(generator: random.Random) -> Case:
    draw = generator.random
    count, width = pick(draw, ((4, 3), (5, 3), (7, 2), (4, 4)))
    return diamonds(count, width, [number(draw, 20), number(draw, 20)], pick(draw, (MAX, MIN)))


def _trimmed(case: Case) -> Case:
    """Without the states that cannot be reached."""
    reached = HeldTree({**case, "depth": 0}).game.spots
    return {**case, "graph": {name: n for name, n in case["graph"].items() if name in reached}}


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


@dataclass(frozen=True)
class GraphJudge(Judge):
    @property
    def check(self) -> GraphCheck:
        return GraphCheck(self.function)

    def key(self, case: Case) -> SolvedGraph:
        return SolvedGraph(hold(case))

    def questions(self, case: Case) -> Iterable[Question]:
        return [("values", ()), ("ranges", ())]

    def smaller(self, case: Case) -> Iterator[Case]:
        return map(_trimmed, _smaller_graphs(case))

    def probes(self) -> Sequence[Case]:
        return [case for make in _PROBES for case in probes_from(make, 8)]

    def models(self) -> Iterable[tuple[str, Callable[..., Any]]]:
        return mistaken_tables()

    def excess(self, totals: Mapping[str, float]) -> float:
        return totals["visits"] / (VISITS_PER_MOVE * totals["moves"] or 1)

    def explain_excess(self, totals: Mapping[str, float]) -> Finding:
        return repeated_work(self.function, totals["visits"], totals["moves"])


def _smaller_graphs(case: Case) -> Iterator[Case]:
    states, depth = case["graph"], case["depth"]
    moves = {
        name: fields_of(node)["moves"]
        for name, node in states.items()
        if isinstance(node, (list, dict))
    }

    def changed(name: str, node: Tree) -> Case:
        return {**case, "graph": {**states, name: node}}

    for oddity in ("same_hash", "numbered"):
        if oddity in case:
            yield {key: value for key, value in case.items() if key != oddity}
    if depth:
        for child in moves.get(next(iter(states)), []):
            rooted = {"graph": {child: states[child], **states}, "first": OPPONENT[case["first"]]}
            yield {**case, **rooted, "depth": depth - 1}
        yield {**case, "depth": depth - 1}
    for name in moves:
        yield changed(name, fields_of(states[name]).get("estimate", 0))
    for name, own in moves.items():
        for index in range(len(own) if len(own) > 1 else 0):
            yield changed(
                name, {**fields_of(states[name]), "moves": own[:index] + own[index + 1 :]}
            )
    for name, own in moves.items():
        if isinstance(states[name], dict):
            yield changed(name, own)
    for plain in plainer(numbers(list(states.values()))):
        yield {**case, "graph": {name: relabel(node, plain) for name, node in states.items()}}
