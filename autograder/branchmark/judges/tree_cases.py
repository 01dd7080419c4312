"""Making game trees, and making them smaller."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator

from searchlab import MAX, MIN, Player
from searchlab.checks.base import Case
from searchlab.games.tree import GameTree, Tree


def tree(nodes: Tree, first: Player = MAX) -> Case:
    """A case for a `TreeJudge`, from nested lists."""
    GameTree(nodes, first)  # Refuses a malformed tree.
    return {"tree": nodes, "first": first}


def random_trees(
    depth: int, spread: float, first: Player = MAX, leaves: int = 14
) -> Callable[[random.Random], Case]:
    """Makes ragged trees up to `depth` plies deep, with about `leaves` leaves at most.

    Utilities lie within `spread` of 0, and are whole if `spread` is. A small spread gives ties.
    """

    # Only `random()` is used: it alone gives the same numbers in every version of Python.
    def make(generator: random.Random) -> Case:
        draw = generator.random

        def grow(plies: int, room: float) -> Tree:
            if plies == 0 or (plies < top and draw() < 0.1):
                if isinstance(spread, int):
                    return int(draw() * (2 * spread + 1)) - spread
                return round((2 * draw() - 1) * spread, 3)
            width = max(1, int(room ** (1 / plies) + 1.6 * draw() - 0.3))
            return [grow(plies - 1, room / width) for _ in range(min(width, 6))]

        top = depth - int(draw() ** 2 * (depth - 1))
        return {"tree": grow(top, leaves), "first": first}

    return make


def smaller_trees(case: Case) -> Iterator[Case]:
    nodes, first = case["tree"], case.get("first", MAX)
    if isinstance(nodes, list):
        for child in nodes:
            yield {**case, "tree": child, "first": MIN if first == MAX else MAX}
    for candidate in _fewer_nodes(nodes):
        yield {**case, "tree": candidate}
    if first == MIN:
        yield {**case, "tree": _relabel(nodes, lambda value: 0 - value), "first": MAX}
    for candidate in _plainer_values(nodes):
        yield {**case, "tree": candidate}


def _fewer_nodes(node: Tree) -> Iterator[Tree]:
    if not isinstance(node, list):
        return
    for child in node:
        # A grandchild has the same player, so it can take this node's place.
        yield from child if isinstance(child, list) else [child]
    for index in range(len(node) if len(node) > 1 else 0):
        yield node[:index] + node[index + 1 :]
    for index, child in enumerate(node):
        for smaller in _fewer_nodes(child):
            yield [*node[:index], smaller, *node[index + 1 :]]


def _plainer_values(nodes: Tree) -> Iterator[Tree]:
    """Small whole numbers in the same order, without and then with the same signs."""
    values = sorted(set(_leaves(nodes)))
    signed = sorted({*values, 0})
    for ranks, zero in ((values, 0), (values, -1), (signed, signed.index(0))):
        plain = {value: ranks.index(value) - zero for value in values}
        if _ugliness(list(plain.values())) < _ugliness(values):
            yield _relabel(nodes, plain.__getitem__)


def _ugliness(values: list[float]) -> tuple[int, int, float]:
    return sum(v % 1 != 0 for v in values), sum(v < 0 for v in values), sum(map(abs, values))


def _leaves(node: Tree) -> list[float]:
    return [leaf for child in node for leaf in _leaves(child)] if isinstance(node, list) else [node]


def _relabel(node: Tree, change: Callable[[float], float]) -> Tree:
    return [_relabel(child, change) for child in node] if isinstance(node, list) else change(node)
