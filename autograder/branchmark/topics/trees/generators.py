"""Making game trees. Only `random()` is used: it alone is the same in every Python."""

from __future__ import annotations

import random
from collections.abc import Callable, Sequence
from typing import Any, TypeAlias, TypeVar

from branchmark.judging.base import Corpus, extended
from branchmark.topics.trees.shrinking import relabel
from searchlab import CHANCE, MAX, MIN, Player
from searchlab.games.tree import OPPONENT, Tree, chance, fields_of, is_noisy, noisy, rated, turn
from searchlab.topics.trees.cases import TreeCase
from searchlab.topics.trees.held_tree import HeldTree
from searchlab.topics.trees.timed_check import clocks_needed

Maker: TypeAlias = Callable[[random.Random], TreeCase]
Draw: TypeAlias = Callable[[], float]
_Item = TypeVar("_Item")

# Dividing by these is exact, so rounding cannot hide a tie.
HALVINGS = (
    (1.0,),
    (0.5, 0.5),
    (0.5, 0.5),
    (0.5, 0.25, 0.25),
    (0.25, 0.5, 0.25),
    (0.25, 0.25, 0.5),
    (0.125, 0.5, 0.25, 0.125),
)
UNEVEN = (
    (1.0,),
    (0.9, 0.1),
    (0.3, 0.7),
    (1 / 3, 2 / 3),
    (0.2, 0.5, 0.3),
    (0.7, 0.2, 0.1),
    (1 / 6, 1 / 3, 1 / 9, 7 / 18),
)


def tree(nodes: Tree, first: Player = MAX, **search: Any) -> TreeCase:
    """A case for a `TreeJudge`, from nested lists. `search` holds `SearchOptions`."""
    case = extended(TreeCase(tree=nodes, first=first), search)
    HeldTree(case)  # Refuses a malformed tree.
    return case


def reflections(case: TreeCase) -> list[TreeCase]:
    """A tree or a graph for each first player, with its moves in order and in reverse."""

    def reflected(sign: int, backwards: bool) -> TreeCase:
        def change(node: Tree) -> Tree:
            return relabel(
                _backwards(node) if backwards else node, lambda value: sign * value, sign < 0
            )

        if "graph" in case:
            return {"graph": {name: change(node) for name, node in case["graph"].items()}}
        return {"tree": change(case["tree"])}

    return [
        {**case, **reflected(sign, backwards), "first": first}
        for sign, first in ((1, case["first"]), (-1, OPPONENT[case["first"]]))
        for backwards in (False, True)
    ]


def both_ways(*cases: TreeCase) -> list[TreeCase]:
    """Each tree or graph with its moves in order and in reverse, for the same first player."""
    return [reflected for case in cases for reflected in reflections(case)[:2]]


def mirrored(cases: Sequence[TreeCase]) -> list[TreeCase]:
    """Each tree or graph with the players swapped and the values negated."""
    return [
        reflections(case)[2]
        | ({"bounds": [-end for end in reversed(case["bounds"])]} if "bounds" in case else {})
        for case in cases
    ]


def with_root(player: Player, make: Maker) -> Maker:
    """Makes only those of `make`'s cases in which this player, or CHANCE, acts first."""

    def make_again(generator: random.Random) -> TreeCase:
        for _ in range(1000):
            case = make(generator)
            is_chance = "chances" in fields_of(case.get("tree"))
            if player == (CHANCE if is_chance else case["first"]):
                return case
        raise ValueError(f"{player} is never at the root of these cases")

    return make_again


def fixed(name: str, size: int, make: Maker) -> list[TreeCase]:
    """Cases that no course's seed changes, and that a visible test can therefore use."""
    return sorted(Corpus(name, size, make).cases("visible"), key=lambda case: len(repr(case)))


def _backwards(node: Tree) -> Tree:
    if is_noisy(node):
        return noisy(_backwards(node["noisy"]))
    if isinstance(node, dict):
        odds = {"chances": node["chances"][::-1]} if "chances" in node else {}
        return {**node, "moves": _backwards(node["moves"]), **odds}
    return [_backwards(child) for child in reversed(node)] if isinstance(node, list) else node


def corridor(plies: int, first: Player = MAX) -> TreeCase:
    """Forced moves that lead to a win, with just the clock that obliges a search to find it."""
    nodes: Tree = 5
    for _ in range(plies):
        nodes = [nodes]
    return tree(nodes, first, clock=clocks_needed(HeldTree(tree(nodes)))[-1])


def exchange(plies: int) -> Tree:
    """Noisy moves, MAX's first. Each is better than standing pat, so any limit on them shows."""
    nodes: Tree = 0
    for ply in reversed(range(plies)):
        nodes = rated(1 if ply % 2 else -1, [noisy(nodes)])
    return nodes


def pick(draw: Draw, items: Sequence[_Item]) -> _Item:
    return items[int(draw() * len(items))]


def number(draw: Draw, spread: float, digits: int = 3) -> float:
    """Within `spread` of 0, and whole if `spread` is."""
    if isinstance(spread, int):
        return int(draw() * (2 * spread + 1)) - spread
    return round((2 * draw() - 1) * spread, digits)


def _width(draw: Draw, room: float, plies: int) -> int:
    return max(1, int(room ** (1 / plies) + 1.6 * draw() - 0.3))


def random_trees(depth: int, spread: float, first: Player = MAX, leaves: int = 14) -> Maker:
    """Makes ragged trees up to `depth` plies deep, with about `leaves` leaves at most.

    Utilities lie within `spread` of 0, and are whole if `spread` is. A small spread gives ties.
    """

    def make(generator: random.Random) -> TreeCase:
        draw = generator.random

        def grow(plies: int, room: float) -> Tree:
            if plies == 0 or (plies < top and draw() < 0.1):
                return number(draw, spread)
            width = _width(draw, room, plies)
            return [grow(plies - 1, room / width) for _ in range(min(width, 6))]

        top = depth - int(draw() ** 2 * (depth - 1))
        return {"tree": grow(top, leaves), "first": first}

    return make


def rated_trees(depth: int, spread: float, leaves: int = 12, **search: Any) -> Maker:
    """Makes trees that go on past a horizon of up to `depth` plies, with either player first.

    With `quiescence`, about half of all moves are noisy. With a `clock`, there is no horizon,
    and the clock is drawn at random up to that many nodes.
    """
    noise = 0.5 * bool(search.get("quiescence"))

    def make(generator: random.Random) -> TreeCase:
        draw = generator.random

        def grow(plies: int, room: float) -> Tree:
            if plies < -2 or (plies < top and draw() < 0.12):
                return number(draw, spread)
            if plies < 0 and draw() >= noise:
                return rated(number(draw, spread))
            width = min(4, _width(draw, room, plies)) if plies > 0 else 1 + (draw() < 1.2 * noise)
            below = [grow(plies - 1, room / width) for _ in range(width)]
            return rated(number(draw, spread), [noisy(c) if draw() < noise else c for c in below])

        top = depth - int(draw() ** 2 * depth)
        case = extended(TreeCase(tree=grow(top, leaves), first=pick(draw, (MAX, MIN))), search)
        if "clock" in search:
            # Depth 1 always fits, three times over.
            return {**case, "clock": 15 + int(draw() * (search["clock"] - 15))}
        return {**case, "depth": top}

    return make


def perfectly_hinted(width: int, depth: int, first: Player, draw: Draw) -> TreeCase:
    """A full tree whose leaves all differ, in which every estimate is the node's true value."""
    values = sorted(range(width**depth), key=lambda _: draw())

    def grow(plies: int, player: Player) -> Tree:
        if plies == 0:
            return rated(values.pop())
        below = [grow(plies - 1, OPPONENT[player]) for _ in range(width)]
        return rated((max if player == MAX else min)(node["estimate"] for node in below), below)

    return {"tree": grow(depth, first), "first": first, "depth": depth, "hints": "perfect"}


def hinted_trees(shapes: Sequence[tuple[int, int]]) -> Maker:
    """Makes trees with perfect hints. A shape is a width and a depth."""

    def make(generator: random.Random) -> TreeCase:
        draw = generator.random
        return perfectly_hinted(*pick(draw, shapes), pick(draw, (MAX, MIN)), draw)

    return make


def chance_trees(
    plies: int, spread: float, odds: Sequence[Sequence[float]] = UNEVEN, **search: Any
) -> Maker:
    """Makes ragged trees in which MAX, MIN and CHANCE come in any order.

    With `bounds`, utilities lie within them and often reach them. With a `depth`, nodes have
    estimates, and the horizon is drawn at random up to that depth.
    """
    bounds: Sequence[float] = search.get("bounds", (-spread, spread))
    low, high = bounds

    def make(generator: random.Random) -> TreeCase:
        draw = generator.random

        def value() -> float:
            # Six digits make a tie, which rounding would decide, all but impossible.
            return min(high, max(low, (low + high) // 2 + number(draw, spread, 6)))

        def grow(left: int, room: float, due: Player) -> Tree:
            if left == 0 or (left < top and draw() < 0.1):
                return value()
            width = min(4, _width(draw, room, left))
            if draw() < (0.2 if left == top else 0.45):
                shares = pick(draw, [row for row in odds if len(row) == width])
                node = chance(*((share, grow(left - 1, room / width, due)) for share in shares))
            else:
                player = OPPONENT[due] if left < top and draw() < 0.25 else due
                node = [grow(left - 1, room / width, OPPONENT[player]) for _ in range(width)]
                node = node if player == due else turn(player, node)
            return rated(value(), node) if "depth" in search else node

        top, first = plies - int(draw() ** 2 * (plies - 1)), pick(draw, (MAX, MIN))
        case = extended(TreeCase(tree=grow(top, 14, first), first=first), search)
        if "depth" in search:
            case["depth"] = 1 + int(draw() * min(top, search["depth"]))
        return case

    return make
