"""Trees in which several agents move in turn: making them from other trees, and shrinking them."""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from math import ceil

from branchmark.judging.base import without
from branchmark.topics.trees.shrinking import numbers, relabel, smaller_trees
from searchlab import MAX, MIN
from searchlab.checking.base import Case
from searchlab.games.tree import Tree, fields_of, rated, turn
from searchlab.topics.trees.held_tree import HeldTree

# One, two and three opponents.
_AGENTS = (2, 3, 2, 3, 4)
_FEW_LEAVES = 7
_KEPT = ("random_opponent", "most_reads", "same_hash")


def in_rounds(case: Case) -> Case:
    """The same leaves, with MIN's choices shared out among its agents, and a horizon in rounds."""
    tree = HeldTree(without(case, "random_opponent"))
    agents = _AGENTS[zlib.crc32(repr(sorted(tree.leaves.values())).encode()) % len(_AGENTS)]
    if len(tree.leaves) <= _FEW_LEAVES:  # It is there to be read, and must stay short.
        agents = min(agents, max(2, 5 - ceil(max(map(len, tree.leaves)) / 2)))

    def shape(name: str) -> Tree:
        if name in tree.leaves:
            return tree.leaves[name]
        below = [shape(child) for child in tree.children[name]]
        return _shared(below, agents - 1, sum(name.encode())) if len(name) % 2 else below

    nodes = shape("")
    height = _height(nodes)
    depth = agents * ceil(height / agents)

    def unfinished(node: Tree, ply: int) -> Tree:
        """The deepest lines go on to the horizon, and past it."""
        if isinstance(node, list):
            return [unfinished(child, ply + 1) for child in node]
        if ply < height:
            return node
        return rated(node) if ply == depth else [unfinished(node, ply + 1)]

    kept = {name: case[name] for name in _KEPT if name in case}
    return seated({"tree": unfinished(nodes, 0), "depth": depth, "agents": agents, **kept})


def after_another_game(case: Case) -> Case:
    """A best value or a bound that is left over from the first call then misleads the second."""
    lift = 1 + max(map(abs, numbers(case["tree"]))) * 2
    return case | {"before": relabel(case["tree"], lambda value: lift - value)}


def _shared(moves: list[Tree], choosers: int, mood: int) -> Tree:
    """One choice as several in a row."""
    if choosers == 1:
        return moves
    half = len(moves) // 2 if len(moves) > 2 or mood % 2 else 0
    groups = [group for group in (moves[:half], moves[half:]) if group]
    return [_shared(group, choosers - 1, mood // 2) for group in groups]


def _moves(node: Tree) -> list[Tree]:
    return list(fields_of(node)["moves"]) if isinstance(node, (list, dict)) else []


def _height(node: Tree) -> int:
    return max((1 + _height(child) for child in _moves(node)), default=0)


def _rebuilt(node: Tree, moves: list[Tree]) -> Tree:
    estimate = node.get("estimate") if isinstance(node, dict) else None
    return moves if estimate is None else rated(estimate, moves)


def seated(case: Case) -> Case:
    """Gives each node to the agent whose turn its ply is, whoever had it."""
    agents, depth = case["agents"], case["depth"]

    def seat(node: Tree, ply: int) -> Tree:
        if not _moves(node):
            return node
        own = _rebuilt(node, [seat(child, ply + 1) for child in _moves(node)])
        return turn(MIN, own) if ply % agents > 1 and ply < depth else own

    return case | {"tree": seat(case["tree"], 0), "first": MAX}


def smaller_rounds(case: Case) -> Iterator[Case]:
    agents, depth = case["agents"], case["depth"]
    if "before" in case:
        yield without(case, "before")
        return
    if agents > 2:
        fewer = {"agents": agents - 1, "depth": depth // agents * (agents - 1)}
        yield seated(case | fewer | {"tree": _without_last_agent(case["tree"], agents, 0)})
    if depth > agents:
        for node in [*_at_ply(case["tree"], agents), case["tree"]]:
            if _moves(node):
                yield seated(case | {"tree": node, "depth": depth - agents})
    # With one agent, `seated` takes every mark of a turn off.
    for small in smaller_trees(seated(case | {"agents": 1})):
        if small.get("first") == MAX and small["depth"] == depth and _moves(small["tree"]):
            yield seated(case | {"tree": small["tree"]})


def _at_ply(node: Tree, ply: int) -> list[Tree]:
    return [found for child in _moves(node) for found in _at_ply(child, ply - 1)] if ply else [node]


def _without_last_agent(node: Tree, agents: int, ply: int) -> Tree:
    """The agent before it makes both their choices."""
    moves, step = _moves(node), 1
    if ply % agents == agents - 2:
        moves, step = [last for child in moves for last in _moves(child) or [child]][:26], 2
    below = [_without_last_agent(child, agents, ply + step) for child in moves]
    return _rebuilt(node, below) if below else node
