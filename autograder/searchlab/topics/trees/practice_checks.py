"""Checks of a game search that need no solution: only planted values, and the student's own."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from typing import Any

from searchlab.checking.base import (
    ANSWER,
    EFFICIENCY,
    SOUNDNESS,
    Finding,
    Findings,
    close,
    is_number,
)
from searchlab.checking.decisions import compare_decision
from searchlab.harness.runs import Run, Runner
from searchlab.protocols import MAX, MIN
from searchlab.text import figure, listing
from searchlab.topics.trees.cases import TreeCase
from searchlab.topics.trees.check import ProxyCheck
from searchlab.topics.trees.drawing import draw_tree, heading
from searchlab.topics.trees.held_tree import HeldTree
from searchlab.topics.trees.practice_trees import filled
from searchlab.topics.trees.waste import leaf_order

# The options that change what a tree is worth.
RULES = ("depth", "quiescence", "random_opponent")
# Beyond every planted value.
_EXTREME = 99
# Less than any two planted values differ by.
_NUDGE = 0.125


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
class YardstickCheck(PlantedCheck):
    """Asks the student's `plain` search, through `key.student()`, about other leaves."""

    plain: str = ""

    def worth(self, student: Runner, case: Any, leaves: dict[str, float]) -> Any:
        other: Any = {name: case[name] for name in ("first", *RULES) if name in case}
        run = PlantedCheck(self.plain).run(student, other | {"tree": filled(case["tree"], leaves)})
        return run.value[0] if isinstance(run.value, (tuple, list)) and run.value else None


class ProofCheck(YardstickCheck):
    """Whatever the unread leaves hold, the student's `plain` search must give the same answer."""

    def compare(self, case: TreeCase, run: Run, key: Any) -> Findings:
        if found := super().compare(case, run, key):
            return found
        tree, (value, move) = HeldTree(case), run.value
        read = {name: tree.leaves[name] for name in tree.reads(run.steps)}
        unread = [name for name in tree.leaves if name not in read]
        low, high = case.get("bounds") or (-_EXTREME, _EXTREME)
        for extreme in (low, high) if unread else ():
            # Where the unread leaves are at their worst, the chosen move must hold the value alone.
            alone = move and (extreme == low) == (tree.player("") == MAX)
            kept = {name: read[name] for name in read if not alone or name.startswith(move)}
            other = self.worth(key.student(), case, dict.fromkeys(tree.leaves, extreme) | kept)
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


class ThriftCheck(YardstickCheck):
    """A leaf was needless if, after the reads before it, no value there could have mattered."""

    def compare(self, case: TreeCase, run: Run, key: Any) -> Findings:
        if found := super().compare(case, run, key):
            return found
        tree = HeldTree(case)
        reads = tree.reads(run.steps)
        # A search that comes back to a node, as one with null windows does, is not judged.
        is_one_pass = reads == [leaf for leaf in leaf_order(tree, reads) if leaf in reads]
        for number, leaf in enumerate(reads if is_one_pass else ()):
            others = _most_hopeful(tree, leaf, reads[:number])
            if others is None:
                continue
            low, high = (
                self.worth(key.student(), case, others | {leaf: extreme})
                for extreme in (-_EXTREME, _EXTREME)
            )
            if is_number(low) and low == high:
                problem = f"`{self.function}` got the right answer, but read a needless leaf."
                why = (
                    f"reading {leaf}. Given the leaves that it had read, your own `{self.plain}`"
                    f" finds the same value whether {leaf} holds {-_EXTREME} or {_EXTREME}."
                )
                step = [tree.reads([step]) for step in run.steps].index([leaf])
                return {EFFICIENCY: Finding(problem, why=why, step=step)}
        return {}


def _most_hopeful(tree: HeldTree, leaf: str, before: list[str]) -> dict[str, float] | None:
    """The other leaves, set to give this one every chance to matter. None if it surely can.

    A move that has not been tried is made useless to its player. One that has is made a little
    worse, since a search may go on after a tie.
    """
    leaves, tried_by = {}, set()
    for name, value in tree.leaves.items():
        fork = next((at for at, pair in enumerate(zip(name, leaf)) if pair[0] != pair[1]), None)
        if fork is not None:
            player = tree.player(name[:fork])
            worse = -1 if player == MAX else 1
            is_tried = any(read.startswith(name[: fork + 1]) for read in before)
            leaves[name] = value + worse * _NUDGE if is_tried else worse * _EXTREME
            tried_by |= {player} if is_tried else set()
    return leaves if tried_by == {MAX, MIN} else None
