"""Game graphs: written out, drawn at random, and made smaller."""

from __future__ import annotations

import random
from collections.abc import Iterator, Mapping, Sequence
from string import ascii_uppercase
from typing import Any

from branchmark.judging.base import extended, without
from branchmark.topics.trees.generators import Maker, number, pick
from branchmark.topics.trees.shrinking import numbers, plainer, relabel
from searchlab import MAX, MIN, Player
from searchlab.games.tree import OPPONENT, Tree, fields_of, rated
from searchlab.topics.trees.cases import TreeCase
from searchlab.topics.trees.held_tree import HeldTree


def graph(states: Mapping[str, Tree], depth: int, first: Player = MAX, **more: Any) -> TreeCase:
    """A case for a `GraphJudge`, from the states of a `GameGraph`."""
    case = extended(TreeCase(graph=dict(states), first=first, depth=depth), more)
    HeldTree(case)  # Refuses a malformed graph.
    return case


def random_graphs(depth: int, states: int, width: int, spread: int, jumps: float = 0.0) -> Maker:
    """Makes graphs in layers of `states` states, each with up to `width` moves to the next layer.

    A share `jumps` of the moves go two layers further, or back, so states recur at other depths.
    """

    def make(generator: random.Random) -> TreeCase:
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
        return trimmed({"graph": {**found, "Z": 0}, "first": first, "depth": depth})

    return make


def diamonds(count: int, width: int, ends: Sequence[float], first: Player = MAX) -> TreeCase:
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


def detours(count: int) -> TreeCase:
    """Like `diamonds`, but on the first way to each meeting MIN can turn off to a worse ending.

    So the second way meets a known value inside its window, and only an exact entry saves work.
    """
    states: dict[str, Tree] = {}
    for ending, (here, after) in enumerate(zip(ascii_uppercase[:count], ascii_uppercase[1:])):
        first, second, away = (f"{here}{way}" for way in (1, 2, 3))
        states |= {here: [first, second], first: [after, away], second: [after], away: ending}
    return graph({**states, ascii_uppercase[count]: count}, 2 * count, capped=True)


def random_diamonds(generator: random.Random) -> TreeCase:
    draw = generator.random
    count, width = pick(draw, ((4, 3), (5, 3), (7, 2), (4, 4)))
    return diamonds(count, width, [number(draw, 20), number(draw, 20)], pick(draw, (MAX, MIN)))


def trimmed(case: TreeCase) -> TreeCase:
    """Without the states that cannot be reached."""
    reached = HeldTree({**case, "depth": 0}).game.spots
    return {**case, "graph": {name: n for name, n in case["graph"].items() if name in reached}}


def smaller_graphs(case: TreeCase) -> Iterator[TreeCase]:
    states, depth = case["graph"], case["depth"]
    moves = {
        name: fields_of(node)["moves"]
        for name, node in states.items()
        if isinstance(node, (list, dict))
    }

    def changed(name: str, node: Tree) -> TreeCase:
        return {**case, "graph": {**states, name: node}}

    for oddity in ("same_hash", "numbered"):
        if oddity in case:
            yield without(case, oddity)
    if depth:
        root = next(iter(states))
        first = OPPONENT[fields_of(states[root]).get("player", case["first"])]
        for child in moves.get(root, []):
            rooted = {child: states[child], **states}
            yield {**case, "graph": rooted, "first": first, "depth": depth - 1}
        yield {**case, "depth": depth - 1}
    for name in moves:
        yield changed(name, fields_of(states[name]).get("estimate", 0))
    for name, own in moves.items():
        for index in range(len(own) if len(own) > 1 else 0):
            yield changed(
                name, {**fields_of(states[name]), "moves": own[:index] + own[index + 1 :]}
            )
    for name, own in moves.items():
        if isinstance(states[name], dict) and "player" not in states[name]:
            yield changed(name, own)
    for plain in plainer(numbers(list(states.values()))):
        yield {**case, "graph": {name: relabel(node, plain) for name, node in states.items()}}
