"""Minimax and expectiminimax: back every value up to the root."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from branchmark.topics.trees.worksheet.drawing import SHAPES, PaperTree, TreeDrawing, filled
from branchmark.worksheets import Answer, Exercise, Kind, Part, Pieces, Table, Working, words
from searchlab import CHANCE, MAX, MIN
from searchlab.games.tree import Tree, chance
from searchlab.topics.trees.cases import TreeCase

# A node's value, from its children's values and their probabilities.
Rule: TypeAlias = Callable[[Sequence[float], Sequence[float]], float]


def _highest(values: Sequence[float], _: Sequence[float]) -> float:
    return max(values)


def _lowest(values: Sequence[float], _: Sequence[float]) -> float:
    return min(values)


def _mean(values: Sequence[float], _: Sequence[float]) -> float:
    return sum(values) / len(values)


def _expected(values: Sequence[float], chances: Sequence[float]) -> float:
    return sum(value * odds for value, odds in zip(values, chances))


# The root's rule stands under its name, which is ''.
RULES: dict[str, Rule] = {"": _highest, MAX: _highest, MIN: _lowest, CHANCE: _expected}


def back_up(tree: PaperTree, changed: Mapping[str, Rule] | None = None) -> dict[str, float]:
    rules = {**RULES, **(changed or {})}
    values = {name: tree.spots[name].value for name in tree.leaves}
    for name in reversed(tree.inner):
        spot = tree.spots[name]
        value = rules[name and spot.player]([values[move] for move in spot.moves], spot.chances)
        values[name] = int(near) if (near := round(value, 6)) == int(near) else near
    return values


def choice(tree: PaperTree, values: Mapping[str, float], name: str) -> str:
    return next(move for move in tree.spots[name].moves if values[move] == values[name])


class _BackingUp(Kind):
    slips: Mapping[str, Mapping[str, Rule]]

    def _answer(self, tree: PaperTree, values: dict[str, float]) -> Answer:
        return {
            "value": values[""],
            "move": tree.labels[choice(tree, values, "")],
            "children": [values[move] for move in tree.spots[""].moves],
        }

    def solve(self, case: TreeCase) -> Answer:
        tree = PaperTree(case)
        return self._answer(tree, back_up(tree))

    def mistakes(self, case: TreeCase) -> Iterator[tuple[str, Answer]]:
        tree = PaperTree(case)
        return ((name, self._answer(tree, back_up(tree, s))) for name, s in self.slips.items())

    def _worth_asking(self, tree: Tree) -> TreeCase | None:
        """The best move is alone, and every mistake shows in the root's value."""
        case: TreeCase = {"tree": tree, "first": MAX}
        right = self.solve(case)
        is_telling = all(wrong["value"] != right["value"] for _, wrong in self.mistakes(case))
        return case if is_telling and right["children"].count(right["value"]) == 1 else None

    def _parts(self, tree: PaperTree) -> list[Part]:
        children = words([tree.labels[move] for move in tree.spots[""].moves])
        return [
            Part("Write the value of every node beside it."),
            Part(f"The values of {children}, in that order:", "children", children),
            Part("The value of the root, A:", "value", "Value"),
            Part("The node that MAX should move to:", "move", "Move"),
        ]

    def working(self, case: TreeCase) -> Working:
        tree = PaperTree(case)
        values = back_up(tree)
        chosen = [choice(tree, values, n) for n in tree.inner if tree.spots[n].player != CHANCE]
        drawing = TreeDrawing(tree, 76, heavy=chosen)
        drawing.note({name: words(values[name]) for name in tree.inner})
        levels = sorted({len(name) for name in tree.inner}, reverse=True)
        rows = []
        for step, depth in enumerate(levels, 1):
            names = [name for name in tree.inner if len(name) == depth]
            sums = Pieces([_sum(tree, values, name) for name in names])
            rows.append([step, tree.spots[names[0]].player.replace(CHANCE, "Chance"), sums])
        legend = (
            "Each node's value stands beside it. A heavy line is the move that its player picks."
        )
        return Working([Table(["Step", "Level", "Values"], rows)], drawing.figure, legend)


def _sum(tree: PaperTree, values: Mapping[str, float], name: str) -> str:
    spot = tree.spots[name]
    below = [words(values[move]) for move in spot.moves]
    terms = " + ".join(f"{words(odds)} × {value}" for odds, value in zip(spot.chances, below))
    worked = terms or f"{spot.player.lower()}({', '.join(below)})"
    return f"{tree.labels[name]} = {worked} = {words(values[name])}"


class Minimax(_BackingUp):
    name, title = "minimax", "Minimax"
    slips = {
        "MAX minimises and MIN maximises": {"": _lowest, MAX: _lowest, MIN: _highest},
        "MIN is taken to help MAX": {MIN: _highest},
        "Every node below the root minimises": {MAX: _lowest},
        "MIN is taken to move at random": {MIN: _mean},
    }
    _shapes: dict[str, Any] = {
        "small": [[2, 2]] * 2,
        "medium": [[3, 3]] * 3,
        "large": [[[2, 2]] * 2] * 3,
    }

    def make(self, rng: random.Random, size: str) -> TreeCase | None:
        return self._worth_asking(filled(self._shapes[size], iter(rng.sample(range(-9, 21), 30))))

    def _answer(self, tree: PaperTree, values: dict[str, float]) -> Answer:
        ends = [tree.labels[name] for name in tree.leaves if values[name] == values[""]]
        is_played_out = all(
            values[name] in (values[move] for move in tree.spots[name].moves) for name in tree.inner
        )
        return super()._answer(tree, values) | {"leaf": ends[0] if is_played_out else None}

    def exercise(self, case: TreeCase) -> Exercise:
        tree = PaperTree(case)
        return Exercise(
            "MAX moves first in this game, and both players play perfectly.",
            [SHAPES, "A square ends the game, and holds what that end is worth to MAX."],
            [*self._parts(tree), Part("The leaf at which the game ends:", "leaf", "Leaf")],
            TreeDrawing(tree, 80).figure,
        )


def with_dice(rng: random.Random, players: Sequence[tuple[str, int]]) -> Tree:
    """A tree with these levels, each a player and its number of moves. Chance has two."""
    if not players:
        return rng.randint(0, 12)
    (player, width), *below = players
    children = [with_dice(rng, below) for _ in range(width)]
    if player != CHANCE:
        return children
    tenths = rng.choice([1, 2, 3, 4, 6, 7, 8, 9])
    return chance(*zip((tenths / 10, (10 - tenths) / 10), children))


class Expectiminimax(_BackingUp):
    name, title = "expectiminimax", "Expectiminimax"
    slips = {
        "All outcomes are taken to be equally likely": {CHANCE: _mean},
        "A chance node takes its worst outcome": {CHANCE: _lowest},
        "A chance node takes its likeliest outcome": {
            CHANCE: lambda values, chances: max(zip(chances, values))[1]
        },
        "A weighted sum is also divided by the number of outcomes": {
            CHANCE: lambda values, chances: _expected(values, chances) / len(values)
        },
        "MIN is taken to move at random": {MIN: _mean},
        "MIN is taken to help MAX": {MIN: _highest},
    }
    _levels = {
        "small": [(MAX, 2), (CHANCE, 2), (MIN, 2)],
        "medium": [(MAX, 3), (CHANCE, 2), (MIN, 2)],
        "large": [(MAX, 2), (CHANCE, 2), (MIN, 2), (CHANCE, 2)],
    }

    def make(self, rng: random.Random, size: str) -> TreeCase | None:
        """Ignoring the probabilities picks another move."""
        case = self._worth_asking(with_dice(rng, self._levels[size]))
        if case is None:
            return None
        _, unweighted = next(self.mistakes(case))
        return case if unweighted["move"] != self.solve(case)["move"] else None

    def exercise(self, case: TreeCase) -> Exercise:
        tree = PaperTree(case)
        return Exercise(
            "MAX moves first in this game of chance, and both players play perfectly.",
            [
                SHAPES,
                "A circle is a chance node. Each line below it has that outcome's probability.",
                "A square ends the game, and holds what that end is worth to MAX. Do not round.",
            ],
            self._parts(tree),
            TreeDrawing(tree, 80).figure,
        )
