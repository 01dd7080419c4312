"""Practice for game searches. Each is given what its visible tests give it, in new trees."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from types import SimpleNamespace
from typing import Any

from searchlab.checking.drills import Drill, Round, Shown, Trial, planted, shown_by
from searchlab.checking.game_rules import GameModelCheck
from searchlab.checking.playouts import playout
from searchlab.protocols import MAX, MIN
from searchlab.topics.trees.cases import TreeCase
from searchlab.topics.trees.check import TreeCheck
from searchlab.topics.trees.held_tree import HeldTree
from searchlab.topics.trees.practice_checks import RULES, PlantedCheck, ProofCheck, ThriftCheck
from searchlab.topics.trees.practice_trees import filled, plant, random_graph, random_shape
from searchlab.topics.trees.table_check import GraphCheck
from searchlab.topics.trees.timed_check import TimedCheck, at_depth, clocks_needed

_RIGHT = "the value and the move, in games that were built around a known value"
_ODD = "odd states, huge values, very deep games, and a player who moves twice"


def _options(cases: list[TreeCase]) -> set[str]:
    """What the visible cases give the search, and "dice" if any has a chance node."""
    given = {name for case in cases for name in (*RULES, "hints", "bounds") if name in case}
    return given | {"dice" for case in cases if "chances" in repr(case.get("tree"))}


def _tree(check: PlantedCheck, options: set[str], this: Round) -> Trial:
    random, height = this.random, this.size(1, 5)
    shape = random_shape(random, height, "dice" in options, "quiescence" in options)
    case: Any = {"tree": shape, "first": random.choice((MAX, MIN))}
    case |= dict.fromkeys(options & {"quiescence", "random_opponent"}, True)
    if "depth" in options:
        case["depth"] = random.randint(1, max(1, height - ("quiescence" in options)))
    if random.random() < 0.2:
        case["numbered"] = True
    if "hints" in options:
        case["hints"] = "rough"
    tree = HeldTree(case)
    values = plant(random, tree)
    leaves = {name: values[name] for name in tree.leaves}
    case = case | {"tree": filled(shape, leaves, random if "depth" in options else None)}
    if "bounds" in options:
        case["bounds"] = [min(leaves.values()) - random.randint(0, 2), max(leaves.values()) + 1]
    return Trial(check, case, planted(values=values, student=this.student))


def _timed(function: str, this: Round) -> Trial:
    """The estimates of each ply are planted by themselves, so each depth has its own answer."""
    random, height = this.random, this.size(2, 5)
    shape = random_shape(random, height, False, False, full=True)
    case: TreeCase = {"tree": shape, "first": random.choice((MAX, MIN))}
    values = {
        depth: plant(random, HeldTree(at_depth(case, depth))) for depth in range(1, height + 1)
    }
    leaves = {name: at[name] for depth, at in values.items() for name in at if len(name) == depth}
    clock = random.choice(clocks_needed(HeldTree(case))) + random.randint(0, 9)
    case = {"tree": filled(shape, leaves), "first": case["first"], "clock": clock}
    return Trial(TimedCheck(function, proves=False), case, SimpleNamespace(values=values.get))


def _graph(function: str, this: Round) -> Trial:
    depth, first = this.size(2, 6), this.random.choice((MAX, MIN))
    graph, worth = random_graph(this.random, depth, first)
    case: TreeCase = {"graph": graph, "first": first, "depth": depth}
    tree = HeldTree(case)
    values = {name: worth[tree.state(name)] for name in tree.nodes}
    ranges = {name: [value, value] for name, value in values.items()}
    return Trial(GraphCheck(function), case, planted(values=values, ranges=ranges))


def _nim(this: Round) -> Trial:
    """The moves are drawn first, and the sticks are as many as they take."""
    moves = this.random.choices((1, 2), k=this.size(1, 15))
    refused = [[0, 3] for _ in moves] + [[1, 2]]
    refused[-2] += [2] * (moves[-1] == 1)
    return playout("BabyNim", [sum(moves)], moves, refused, 1 if len(moves) % 2 else -1)


def _tree_drills(function: str, shown: Shown) -> Iterator[Drill]:
    runs = {name: shown_by(shown, name, TreeCheck) for name in shown}
    options = {name: _options([case for _, case in runs[name]]) for name in shown}
    pruning = {name for name in shown if any(check.prunes for check, _ in runs[name])}
    own, prunes = options[function], function in pruning
    alike = (name for name in shown if runs[name] and options[name] == own - {"hints", "bounds"})
    plain = next((name for name in alike if prunes and name not in pruning), "")
    sees_waste = plain and not own & {"dice", "random_opponent"}
    misses = f"whether it skips all that it could; {_ODD}" if prunes and not sees_waste else _ODD
    yield Drill(function, _RIGHT, misses, partial(_tree, PlantedCheck(function), own))
    if plain:
        checks = f"your `{plain}` gives the same answer, whatever the leaves that it skips hold"
        yield Drill(
            function, checks, "", partial(_tree, ProofCheck(function, plain), own), 100, plain
        )
    if sees_waste:
        checks = f"by your `{plain}`, each leaf that it reads could still change the answer"
        misses = "waste in a search that comes back to a node"
        misses += "; whether it tries the best moves first" * ("hints" in own)
        make = partial(_tree, ThriftCheck(function, plain), own)
        yield Drill(function, checks, misses, make, 80, plain)


def drills(shown: Shown) -> Iterator[Drill]:
    for function in shown:
        if shown_by(shown, function, TimedCheck):
            checks = "it stops in time, with the answer of a depth that it finished"
            misses = f"whether that answer was luck; games that end early; {_ODD}"
            yield Drill(function, checks, misses, partial(_timed, function), 100)
        elif shown_by(shown, function, GraphCheck):
            misses = f"whether its table saves work; a state that is met at two depths; {_ODD}"
            yield Drill(function, _RIGHT, misses, partial(_graph, function))
        elif shown_by(shown, function, TreeCheck):
            yield from _tree_drills(function, shown)
    if shown_by(shown, "BabyNim", GameModelCheck):
        checks = "whose turn it is, which moves are refused, and who wins, in whole games"
        yield Drill("BabyNim", checks, "whether `actions` lists just the legal moves", _nim, 50)
