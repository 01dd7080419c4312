"""Alpha-beta by hand."""

from __future__ import annotations

import random
from collections.abc import Iterator
from dataclasses import dataclass, field
from math import inf
from typing import Any, NamedTuple

from branchmark.topics.trees.worksheet.drawing import SHAPES, PaperTree, TreeDrawing, filled
from branchmark.worksheets import Answer, Exercise, Kind, Part, Table, Working, words
from searchlab import MAX, MIN
from searchlab.games.tree import LETTERS, Tree
from searchlab.topics.trees.cases import TreeCase


class Visit(NamedTuple):
    """The search of one inner node."""

    name: str
    alpha: float
    beta: float
    seen: list[float]
    value: float
    # The children that it skipped.
    cut: list[str]


@dataclass
class Pruning:
    """One search of a tree. With the defaults it keeps to the exercise's conventions."""

    tree: Tree
    deep: bool = True
    equality_cuts: bool = True
    cutters: tuple[str, ...] = (MAX, MIN)
    backwards: bool = False
    swapped: bool = False

    reads: list[str] = field(default_factory=list)
    # In the order in which they end, so the root's is last.
    visits: list[Visit] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._search(self.tree, "", not self.swapped, -inf, inf)

    def _search(self, node: Tree, name: str, maximizing: bool, alpha: float, beta: float) -> float:
        if not isinstance(node, list):
            self.reads.append(name)
            return node  # type: ignore[no-any-return]
        waiting = [(name + letter, child) for letter, child in zip(LETTERS, node)]
        waiting = waiting if self.backwards else waiting[::-1]
        may_cut, seen = (MAX if maximizing else MIN) in self.cutters, []
        best = -inf if maximizing else inf
        while waiting:
            low, high = (alpha, beta) if self.deep else (-inf, inf)
            low, high = (max(low, best), high) if maximizing else (low, min(high, best))
            child_name, child = waiting.pop()
            seen.append(self._search(child, child_name, not maximizing, low, high))
            best = max(seen) if maximizing else min(seen)
            past = best - beta if maximizing else alpha - best
            if may_cut and (past > 0 or (past == 0 and self.equality_cuts)):
                break
        self.visits.append(Visit(name, alpha, beta, seen, best, [n for n, _ in waiting[::-1]]))
        return best

    @property
    def cut(self) -> list[str]:
        return [child for visit in self.visits for child in visit.cut]

    @property
    def effort(self) -> tuple[int, int]:
        return len(self.reads), sum(bool(visit.cut) for visit in self.visits)

    def answer(self, tree: PaperTree) -> Answer:
        root, moves = self.visits[-1], tree.spots[""].moves[:: -1 if self.backwards else 1]
        return {
            "value": root.value,
            "move": tree.labels[moves[root.seen.index(root.value)]],
            "skipped": [tree.labels[name] for name in tree.leaves if name not in self.reads],
        }


_SLIPS: dict[str, dict[str, Any]] = {
    "Only the parent's bound is passed down, so there are no deep cutoffs": {"deep": False},
    "A value that equals the bound does not cut": {"equality_cuts": False},
    "Only MIN nodes cut off": {"cutters": (MIN,)},
    "Only MAX nodes cut off": {"cutters": (MAX,)},
    "Children are taken from right to left": {"backwards": True},
    "MAX minimises and MIN maximises": {"swapped": True},
}
# The shapes of the four nodes at depth 2. A deep cutoff needs four plies.
_QUARTERS: dict[str, list[Any]] = {
    "small": [2, 2, [2, 2], [2, 2]],
    "medium": [[2, 2]] * 4,
    "large": [[3, 3]] * 4,
}
# Leaves read, and cutoffs. With most other figures, few sets of leaves can be the answer.
_EFFORTS = {"small": (8, 3), "medium": (11, 4), "large": (16, 4)}


class AlphaBeta(Kind):
    name, title = "alphabeta", "Alpha-beta pruning"

    def make(self, rng: random.Random, size: str) -> TreeCase | None:
        quarters = rng.sample(_QUARTERS[size], 4)
        tree = filled([quarters[:2], quarters[2:]], iter(rng.choices(range(1, 13), k=24)))
        right = Pruning(tree)
        if right.effort != _EFFORTS[size]:
            return None
        root = right.visits[-1]
        # Under a tie at the root, a student who knows minimax could defend either move.
        if root.seen.count(root.value) > 1 or Pruning(tree, deep=False).reads == right.reads:
            return None
        return {"tree": tree, "first": MAX}

    def solve(self, case: TreeCase) -> Answer:
        return Pruning(case["tree"]).answer(PaperTree(case))

    def mistakes(self, case: TreeCase) -> Iterator[tuple[str, Answer]]:
        tree = PaperTree(case)
        return ((name, Pruning(case["tree"], **slip).answer(tree)) for name, slip in _SLIPS.items())

    def effort(self, case: TreeCase) -> tuple[int, int]:
        return Pruning(case["tree"]).effort

    def exercise(self, case: TreeCase) -> Exercise:
        return Exercise(
            "Run alpha-beta on this game tree, from the root with α = −∞ and β = ∞.",
            [
                f"{SHAPES} Squares hold values for MAX.",
                "Take each node's children from left to right, and pass both α and β down.",
                "Equality cuts: a MAX node stops once its value is ≥ β, and a MIN node once its"
                " value is ≤ α.",
            ],
            [
                Part("Cross out each branch that is cut off."),
                Part("The leaves that are never read:", "skipped", "Never read"),
                Part("The value of the root, A:", "value", "Value"),
                Part("The node that MAX should move to:", "move", "Move"),
            ],
            TreeDrawing(PaperTree(case), 76).figure,
        )

    def working(self, case: TreeCase) -> Working:
        tree, search = PaperTree(case), Pruning(case["tree"])
        drawing = TreeDrawing(tree, 58, skipped=search.cut)
        drawing.number(search.reads)
        drawing.note(
            {visit.name: worth(visit) for visit in search.visits},
            {visit.name: f"{words(visit.alpha)}, {words(visit.beta)}" for visit in search.visits},
        )
        rows = [
            [
                f"{tree.labels[visit.name]} ({tree.spots[visit.name].player})",
                *(visit.alpha, visit.beta, visit.seen, visit.value),
                _reason(tree, search, visit),
            ]
            for visit in search.visits
        ]
        headings = ["Nodes as they finish", "α", "β", "Children give", "Returns", "Cutoff"]
        legend = (
            "Beside a node are its value, or a bound on it, and the α, β that it was given."
            " Leaves are numbered as they are read."
        )
        return Working([Table(headings, rows)], drawing.figure, legend)


def worth(visit: Visit) -> str:
    """Outside its window, what a node returns is only a bound."""
    sign = "≥ " if visit.value >= visit.beta else "≤ " if visit.value <= visit.alpha else ""
    return sign + words(visit.value)


def _reason(tree: PaperTree, search: Pruning, visit: Visit) -> str:
    if not visit.cut:
        return ""
    side, test = ("beta", "≥ β") if tree.spots[visit.name].player == MAX else ("alpha", "≤ α")
    bounds = {each.name: getattr(each, side) for each in search.visits}
    # The bound is that of the nearest ancestor which was itself given another.
    setter = visit.name[:-1]
    while bounds[setter] == bounds[visit.name]:
        setter = setter[:-1]
    deep = " (deep)" * (setter != visit.name[:-1])
    skipped = words([tree.labels[child] for child in visit.cut])
    return f"{words(visit.value)} {test}, from {tree.labels[setter]}{deep}: skip {skipped}"
