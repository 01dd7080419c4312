"""Game trees in a handout. As in a test's feedback, a node is named by the moves that reach it."""

from __future__ import annotations

import re
from collections.abc import Collection

from branchmark.topics.trees.notation import read_tree
from branchmark.topics.trees.worksheet.backing_up import RULES, back_up, choice
from branchmark.topics.trees.worksheet.drawing import PaperTree, TreeDrawing
from branchmark.topics.trees.worksheet.pruning import Pruning, worth
from branchmark.worksheets import Figure, FigureKind, clauses, words
from branchmark.worksheets.figure import FULL_WIDTH
from searchlab import CHANCE, MIN
from searchlab.games.tree import LETTERS
from searchlab.topics.trees.cases import TreeCase

_MOST_LEAVES = 20
# Two trees of six leaves fit side by side.
_LEVEL, _SLOT, _NARROWEST = 66, 54, 180


def _read(text: str) -> tuple[TreeCase, PaperTree]:
    model: TreeCase = {"tree": [], "depth": 0} if re.search(r"\bdepth\b", text) else {"tree": []}
    case = read_tree(text, model)
    tree = PaperTree(case)
    if not tree.inner or len(tree.leaves) > _MOST_LEAVES:
        raise ValueError(
            f"a page has room for a tree with a move, and {_MOST_LEAVES} leaves at most"
        )
    tree.labels = {name: name or "root" for name in [*tree.inner, *tree.leaves]}
    return case, tree


def _drawing(
    tree: PaperTree, heavy: Collection[str] = (), cut: Collection[str] = ()
) -> TreeDrawing:
    width = max(_NARROWEST, len(tree.leaves) * _SLOT)
    has_odds = any(tree.spots[name].chances for name in tree.inner)
    return TreeDrawing(
        tree, _LEVEL + 14 * has_odds, heavy, cut, min(FULL_WIDTH, width + _SLOT * has_odds)
    )


def _unnumbered(drawing: TreeDrawing) -> Figure:
    drawing.figure.height -= 18
    return drawing.figure


def as_given(text: str) -> Figure:
    """With its estimates, and with its noisy moves heavy."""
    written, more = clauses(text, "skip")
    _, tree = _read(written)
    skipped = more.get("skip", "").replace(",", " ").split()
    for name in skipped:
        if name not in tree.labels:
            raise ValueError(f"the tree has no node {name!r} to skip")
    # `rated(5)` stands for a node whose moves do not matter. Its one move is no part of the tree.
    for name in [name for name in tree.inner if name and _stands_in(tree, name)]:
        tree.inner.remove(name)
        tree.leaves[tree.leaves.index(name + LETTERS[0])] = name
    noisy = [name + letter for name in tree.inner for letter in tree.spots[name].noisy]
    drawing = _drawing(tree, noisy, skipped)
    estimates = {name: tree.spots[name].value for name in tree.inner}
    drawing.note({name: f"est. {words(value)}" for name, value in estimates.items() if value})
    return _unnumbered(drawing)


def _stands_in(tree: PaperTree, name: str) -> bool:
    spot, child = tree.spots[name], tree.spots[name + LETTERS[0]]
    is_lone_draw = len(spot.moves) == 1 and not child.moves and not child.value
    return is_lone_draw and bool(spot.value) and not spot.noisy


def backed_up(text: str) -> Figure:
    """With each node's value, and with each player's choice heavy."""
    _, tree = _read(text)
    values = back_up(tree, {"": RULES[tree.spots[""].player]})
    chosen = [choice(tree, values, n) for n in tree.inner if tree.spots[n].player != CHANCE]
    drawing = _drawing(tree, chosen)
    drawing.note({name: words(values[name]) for name in tree.inner})
    return _unnumbered(drawing)


def pruned(text: str) -> Figure:
    """With its cutoffs, and with the leaves numbered as they are read."""
    case, tree = _read(text)
    if "depth" in case or re.search("[a-z]+ *[({]|{", text):
        raise ValueError("pruning is worked out only for a tree of plain lists, to its end")
    search = Pruning(case["tree"], swapped=case["first"] == MIN)
    drawing = _drawing(tree, cut=search.cut)
    drawing.number(search.reads)
    # A node under which nothing was skipped has its exact value, whatever its window was.
    partly_seen = {name[:depth] for name in search.cut for depth in range(len(name))}
    drawing.note(
        {v.name: worth(v) if v.name in partly_seen else words(v.value) for v in search.visits}
    )
    return drawing.figure


FIGURES = [
    FigureKind("tree", as_given, "[rated(6, [2, 8]), chance((0.5, 2), (0.5, 9))]; skip bb"),
    FigureKind("minimax", backed_up, "[[5, 8], [3, 9]], MIN first"),
    FigureKind("alphabeta", pruned, "[[5, 8], [3, 9]]"),
]
