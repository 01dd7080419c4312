"""Random game trees that are made from the root's value downwards, so nothing is searched."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from math import lcm
from random import Random
from typing import Any

from searchlab.games.tree import LETTERS, Tree, chance, fields_of, is_noisy, noisy, rated
from searchlab.protocols import MAX, MIN, Player
from searchlab.topics.trees.held_tree import STAND_PAT, HeldTree

_ODDS = [(0.5, 0.5), (0.25, 0.75), (0.75, 0.25), (0.25, 0.5, 0.25)]
# How much worse than the best a move may be. Ties, and values of 0, are where slips show.
_SHORTFALLS = (0, 1, 1, 2, 3, 5)


def random_shape(random: Random, height: int, dice: bool, noise: bool, full: bool = False) -> Tree:
    """A tree whose leaves are all 0. In a `full` one, no game ends early."""
    if not height:
        return 0
    odds = random.choice(_ODDS) if dice and random.random() < 0.4 else ()
    children = []
    for _ in odds or range(random.choice((1, 2, 2, 2, 3))):
        ends = not full and random.random() < 0.15
        child = random_shape(random, 0 if ends else height - 1, dice, noise, full)
        children.append(noisy(child) if noise and random.random() < 0.5 else child)
    return chance(*zip(odds, children)) if odds else children


def plant(random: Random, tree: HeldTree) -> dict[str, float]:
    """A value for every node. The root's is drawn first, and each node's children fit it."""
    values: dict[str, float] = {"": random.randint(-3, 3)}
    if tree.probabilities:  # An average is seldom a whole number.
        values[""] += random.choice((0, 0.5))
    for name, node in tree.nodes.items():
        if node.chances:
            offsets = _balanced(random, node.chances)
        else:
            offsets = _shortfalls(random, node.player, len(node.moves))
        values.update(zip(node.moves, (values[name] + offset for offset in offsets)))
    return values


def _shortfalls(random: Random, player: Player, moves: int) -> list[int]:
    """One move loses nothing."""
    losses = [0, *random.choices(_SHORTFALLS, k=moves - 1)] if moves else []
    random.shuffle(losses)
    return [-loss if player == MAX else loss for loss in losses]


def _balanced(random: Random, chances: tuple[float, ...]) -> list[int]:
    """Whole numbers that cancel out under these probabilities: each pair is a seesaw."""
    odds = [Fraction(share).limit_denominator(100) for share in chances]
    weights = [int(share * lcm(*(each.denominator for each in odds))) for share in odds]
    offsets = [0] * len(odds)
    for place in range(1, len(odds)):
        tilt = random.randint(-2, 2)
        offsets[place - 1] += tilt * weights[place]
        offsets[place] -= tilt * weights[place - 1]
    return offsets


def filled(
    node: Tree, leaves: Mapping[str, float], stray: Random | None = None, name: str = ""
) -> Tree:
    """The tree with these utilities and estimates. `stray` draws those that must not matter."""
    if is_noisy(node):
        return noisy(filled(node["noisy"], leaves, stray, name))
    value = leaves.get(name, leaves.get(name + STAND_PAT))
    if value is None and stray:
        value = stray.randint(-9, 9)
    if not isinstance(node, (list, dict)):
        return value or 0
    fields = fields_of(node)
    moves = [filled(child, leaves, stray, name + at) for at, child in zip(LETTERS, fields["moves"])]
    node = moves if isinstance(node, list) else {**fields, "moves": moves}
    return node if value is None else rated(value, node)


def random_graph(
    random: Random, height: int, first: Player
) -> tuple[dict[str, Any], dict[str, float]]:
    """A graph in layers, in which many moves meet, and what each state is worth at `height`."""
    values: dict[str, float] = {"S": random.randint(-3, 3)}
    graph: dict[str, Any] = {}
    layer, player = ["S"], first
    for letter in "ABCDEFGH"[:height]:
        # The next layer has each of this one's values, so each state has a move that keeps it.
        worths = sorted({values[state] for state in layer})
        worths += [random.randint(-5, 5) for _ in range(random.randint(1, 2))]
        below = {f"{letter}{number}": worth for number, worth in enumerate(worths, 1)}
        reached: dict[str, None] = {}
        for state in layer:
            sign, own = 1 if player == MAX else -1, values[state]
            best = random.choice([name for name in below if below[name] == own])
            rest = [name for name in below if name != best and sign * below[name] <= sign * own]
            moves = [best, *random.sample(rest, min(2, len(rest)))]
            random.shuffle(moves)
            graph[state] = rated(random.randint(-9, 9), moves)
            reached |= dict.fromkeys(moves)
        values |= below
        layer, player = list(reached), MIN if player == MAX else MAX
    for state in layer:
        graph[state] = random.choice([values[state], rated(values[state], ["Z"])])
    return graph | {"Z": 0}, values
