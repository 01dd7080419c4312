"""Practice for game searches. Each is given what its visible tests give it, in new trees."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from types import SimpleNamespace
from typing import Any

from searchlab.checking.base import ANSWER, SOUNDNESS, Finding, Findings, close, is_number
from searchlab.checking.decisions import compare_decision
from searchlab.checking.drills import Drill, Round, Shown, Trial, planted, shown_by
from searchlab.checking.game_rules import GameModelCheck
from searchlab.checking.playouts import playout
from searchlab.harness.runs import Run, Runner
from searchlab.protocols import MAX, MIN
from searchlab.text import figure, listing
from searchlab.topics.trees.cases import TreeCase
from searchlab.topics.trees.check import ProxyCheck, TreeCheck
from searchlab.topics.trees.drawing import draw_tree, heading
from searchlab.topics.trees.held_tree import HeldTree
from searchlab.topics.trees.practice_trees import filled, plant, random_graph, random_shape
from searchlab.topics.trees.table_check import GraphCheck
from searchlab.topics.trees.timed_check import TimedCheck, at_depth, clocks_needed

_RIGHT = "the value and the move, in games that were built around a known value"
_ODD = "odd states and actions, huge values, and very deep games"
# The options that change what a tree is worth.
_RULES = ("depth", "quiescence", "random_opponent")


class PlantedCheck(ProxyCheck):
    """`key.values()` has the value of every node."""

    def compare(self, case: TreeCase, run: Run, key: Any) -> Findings:
        values = key.values()
        moves = {move: values[move] for move in HeldTree(case).choices()}
        wrong = compare_decision(self.function, run.value, values[""], moves)
        return {ANSWER: wrong._replace(step=len(run.steps))} if wrong else {}

    def draw(self, case: TreeCase, run: Run, key: Any) -> str:
        tree = HeldTree(case)
        reads, unread = Counter(tree.reads(run.steps)), "" if run.fault else "skipped"
        return f"{heading(case)}\n\n{draw_tree(tree, key.values(), reads, (), unread)}"


@dataclass(frozen=True)
class ProofCheck(PlantedCheck):
    """Whatever the unread leaves hold, the student's `plain` search must give the same answer."""

    plain: str = ""

    def compare(self, case: TreeCase, run: Run, key: Any) -> Findings:
        if found := super().compare(case, run, key):
            return found
        tree, (value, move) = HeldTree(case), run.value
        read = {name: tree.leaves[name] for name in tree.reads(run.steps)}
        unread = [name for name in tree.leaves if name not in read]
        low, high = case.get("bounds") or (-99, 99)
        for extreme in (low, high) if unread else ():
            # Where the unread leaves are at their worst, the chosen move must hold the value alone.
            alone = move and (extreme == low) == (tree.player("") == MAX)
            kept = {name: read[name] for name in read if not alone or name.startswith(move)}
            other = self._worth(key.student(), case, dict.fromkeys(tree.leaves, extreme) | kept)
            if is_number(other) and not close(other, value):
                names = [name for name in unread if not alone or name.startswith(move)]
                problem = (
                    f"`{self.function}` got the right answer, but by luck. It never read"
                    f" {listing(names[:6] + ['others'] * (len(names) > 6))}. With {figure(extreme)}"
                    f" there, your own `{self.plain}` finds that"
                    f" {f'the move {move!r}' if alone else 'the game'} is worth {figure(other)}."
                )
                return {SOUNDNESS: Finding(problem, step=len(run.steps))}
        return {}

    def _worth(self, student: Runner, case: Any, leaves: dict[str, float]) -> Any:
        other: Any = {name: case[name] for name in ("first", *_RULES) if name in case}
        run = PlantedCheck(self.plain).run(student, other | {"tree": filled(case["tree"], leaves)})
        return run.value[0] if isinstance(run.value, (tuple, list)) and run.value else None


def _options(cases: list[TreeCase]) -> set[str]:
    """What the visible cases give the search, and "dice" if any has a chance node."""
    given = {name for case in cases for name in (*_RULES, "hints", "bounds") if name in case}
    return given | {"dice" for case in cases if "chances" in repr(case.get("tree"))}


def _tree(check: PlantedCheck, options: set[str], this: Round) -> Trial:
    random, height = this.random, this.size(1, 5)
    shape = random_shape(random, height, "dice" in options, "quiescence" in options)
    case: Any = {"tree": shape, "first": random.choice((MAX, MIN))}
    case |= dict.fromkeys(options & {"quiescence", "random_opponent"}, True)
    if "depth" in options:
        case["depth"] = random.randint(1, max(1, height - ("quiescence" in options)))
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
    own, misses = options[function], _ODD
    if function in pruning:
        misses = f"whether it skips all that it could; {_ODD}"
    yield Drill(function, _RIGHT, misses, partial(_tree, PlantedCheck(function), own))
    alike = (n for n in shown if runs[n] and options[n] == own - {"hints", "bounds"})
    plain = next((name for name in alike if name not in pruning), None)
    if plain and function in pruning:
        checks = f"the leaves that it reads prove its answer: your `{plain}` agrees with it,"
        make = partial(_tree, ProofCheck(function, plain), own)
        yield Drill(function, f"{checks} whatever the other leaves hold", "", make, 100, plain)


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
