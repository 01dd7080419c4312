"""What of a plain tree goes ahead to the worker, to spare two questions in three.

That is its shape, and the leaves that a search from left to right must read whatever they hold.
The worker reports its looks at those. Any leaf that could be pruned is still a question, so over a
corpus no tampering can pass for pruning.
"""

from __future__ import annotations

from functools import cache, lru_cache
from typing import Any

from searchlab.games.tree import Tree
from searchlab.harness.runs import Call, Run, Runner, seed_of
from searchlab.harness.wire import dump
from searchlab.topics.trees.cases import TreeCase
from searchlab.topics.trees.driver import DRIVER, EXPAND, READ
from searchlab.topics.trees.held_tree import HeldTree

# Knuth and Moore's kinds of node, and the rest: the kind of a first child, and of the others.
_BELOW = {
    "principal": ("principal", "cut"),
    "cut": ("all", "prunable"),
    "all": ("cut", "cut"),
    "prunable": ("prunable", "prunable"),
}


def is_plain(case: TreeCase) -> bool:
    """Whether it is nested lists alone, to be searched to the end."""
    tree = case.get("tree")
    return type(tree) is list and case.keys() <= {"tree", "first"} and "{" not in repr(tree)


def run_outlined(student: Runner, function: str, tree: HeldTree, prunes: bool) -> Run:
    known: dict[str, Any] = {EXPAND: tree.children, READ: tree.leaves}
    return student.run(_call(function, tree, prunes), lambda kind, state: known[kind][state])


@lru_cache(maxsize=64)
def _call(function: str, tree: HeldTree, prunes: bool) -> Call:
    root, nodes = tree.describe(""), tree.case["tree"]
    outline = _outline(nodes, "principal") if prunes else nodes
    return Call(function, {"root": root, "outline": dump(outline)}, DRIVER, seed=_seed(*root))


def _outline(node: Tree, kind: str) -> Tree:
    """The tree, with None for each leaf that stays in the grader."""
    if type(node) is not list:
        return None if kind == "prunable" else node
    first, others = _BELOW[kind]
    return [_outline(child, others if at else first) for at, child in enumerate(node)]


@cache
def _seed(*root: Any) -> int:
    """The outline is left out, so that `random` does the same however a tree is sent."""
    return seed_of(Call("", {"root": list(root)}))
