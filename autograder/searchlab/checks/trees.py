"""Checks that a search of a game tree is right, proves its answer and wastes nothing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from searchlab.checks import tree_proxy
from searchlab.checks.base import (
    ANSWER,
    EFFICIENCY,
    SOUNDNESS,
    Case,
    Check,
    Finding,
    Findings,
    close,
    is_number,
)
from searchlab.checks.decisions import compare_decision
from searchlab.checks.tree_drawing import draw_tree
from searchlab.checks.tree_proxy import EXPAND, READ, HeldTree
from searchlab.harness.runs import Call, Run, Runner, Step
from searchlab.protocols import MAX, MIN
from searchlab.text import count, figure


class TreeKey(Protocol):
    def values(self) -> dict[str, float]:
        """The value of every node."""

    def gap(self, reads: list[str], move: str | None) -> str | None:
        """An unread node that could change the value, or spoil the move. `reads` is sorted."""

    def cutoffs(self, order: list[str]) -> dict[str, list[Any]]:
        """The nodes that alpha-beta skips when it meets the leaves in this order.

        Each has its reason: the value that its parent had reached, the ancestor whose bound
        that passed, and the bound.
        """


def hold(case: Case) -> HeldTree:
    return HeldTree(case["tree"], case.get("first", MAX))


def reads_of(run: Run) -> list[str]:
    return [step.subject for step in run.steps if step.kind == READ]


def leaf_order(tree: HeldTree, reads: list[str]) -> list[str]:
    """Every leaf, taking each node's children in the order of the first leaf read beneath them."""
    first_read: dict[str, int] = {}
    for index, name in enumerate(reads):
        while name and name not in first_read:
            first_read[name] = index
            name = name[:-1]
    order, waiting, never = [], [""], len(reads)
    while waiting:
        name = waiting.pop()
        if name in tree.leaves:
            order.append(name)
        else:
            waiting += sorted(tree.children[name], key=lambda c: first_read.get(c, never))[::-1]
    return order


@dataclass(frozen=True)
class TreeCheck(Check):
    """A case is `{"tree": [[1], [0, 0]], "first": "MAX"}`."""

    prunes: bool = False

    def run(self, student: Runner, case: Case) -> Run:
        tree = hold(case)
        call = Call(self.function, {"root": tree.describe("")}, f"{tree_proxy.__name__}:drive")
        return student.run(call, tree.answer)

    def compare(self, case: Case, run: Run, key: TreeKey) -> Findings:
        tree, values, reads = hold(case), key.values(), reads_of(run)
        moves = {child: values[child] for child in tree.children.get("", [])}
        wrong = compare_decision(self.function, run.value, values[""], moves)
        if wrong:
            return {ANSWER: self._trace_back(wrong, run, key)}
        found = {}
        gap = key.gap(sorted(set(reads)), run.value[1])
        if gap is not None:
            problem = f"`{self.function}` got the right answer, but by luck: it skipped too much."
            found[SOUNDNESS] = _skipped(Finding(problem), run, gap)
        waste = self.prunes and self._first_waste(tree, run, key.cutoffs(leaf_order(tree, reads)))
        if waste:
            found[EFFICIENCY] = waste
        return found

    def _trace_back(self, wrong: Finding, run: Run, key: TreeKey) -> Finding:
        """Tells a search that skipped too much from one that misused what it read."""
        pair = isinstance(run.value, (tuple, list)) and len(run.value) == 2
        if not pair or not is_number(run.value[0]) or close(run.value[0], key.values()[""]):
            return wrong._replace(step=len(run.steps))
        gap = key.gap(sorted(set(reads_of(run))), None)
        if gap is not None:
            return _skipped(wrong, run, gap)
        why = (
            f"returning {figure(run.value[0])}. The leaves that it read force the value"
            f" {figure(key.values()[''])}, so the fault is in how values are passed up the tree."
        )
        return wrong._replace(why=why, step=len(run.steps))

    def _first_waste(
        self, tree: HeldTree, run: Run, cutoffs: dict[str, list[Any]]
    ) -> Finding | None:
        for index, step in enumerate(run.steps if cutoffs else ()):
            name = step.subject
            while name and name not in cutoffs:
                name = name[:-1]
            if not name:
                continue
            reached, holder, bound = cutoffs[name]
            side, other = ("most", MAX) if tree.player(name[:-1]) == MIN else ("least", MIN)
            wasted = len({leaf for leaf in reads_of(run) if leaf.startswith(tuple(cutoffs))})
            return Finding(
                f"`{self.function}` got the right answer, but searched what it could have skipped.",
                expected=f"a cutoff at {name[:-1]}, before {name}",
                got=f"{name} was searched ({count(wasted, 'needless leaf', 'needless leaves')})",
                why=(
                    f"{_doing(step)}. By then {name[:-1]} was worth at {side} {figure(reached)},"
                    f" and {other} could already get {figure(bound)} at {holder or 'the root'}."
                    f" So {other} would never let play reach {name[:-1]}."
                ),
                step=index,
            )
        return None

    def draw(self, case: Case, run: Run, key: TreeKey) -> str:
        tree, reads = hold(case), reads_of(run)
        judged = self.prunes and not run.fault
        cutoffs = key.cutoffs(leaf_order(tree, reads)) if judged else {}
        drawing = draw_tree(tree, key.values(), Counter(reads), tuple(cutoffs))
        first = "" if tree.player("") == MAX else ", first=MIN"
        return f"GameTree({case['tree']}{first})\n\n{drawing}"

    def behaviour(self, case: Case, run: Run) -> Any:
        return [run.value, reads_of(run)]

    def measure(self, case: Case, run: Run) -> Mapping[str, float]:
        reads = reads_of(run)
        return {"reads": len(reads), "leaves": len(set(reads))}

    def describe(self, case: Case, step: Step) -> str:
        if step.kind == EXPAND:
            return f"expand {step.subject or 'the root'}"
        return f"read {step.subject or 'the root'} = {figure(hold(case).leaves[step.subject])}"


def _doing(step: Step) -> str:
    return f"{'expanding' if step.kind == EXPAND else 'reading leaf'} {step.subject}"


def _skipped(finding: Finding, run: Run, gap: str) -> Finding:
    """The wrong step is the last one beneath the parent of the node that was passed over."""
    if not gap:
        return finding._replace(why="returning without reading any leaf.", step=len(run.steps))
    beneath = [index for index, step in enumerate(run.steps) if step.subject.startswith(gap[:-1])]
    why = (
        f"leaving {gap[:-1] or 'the root'} without reading {gap}. Nothing that had been read"
        f" rules {gap} out: with other values there, the answer would be different."
    )
    return finding._replace(why=why, step=beneath[-1] if beneath else len(run.steps))
