"""Checks that a search of a game tree is right, proves its answer and wastes nothing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Protocol

from searchlab.checking.base import (
    ANSWER,
    EFFICIENCY,
    SOUNDNESS,
    Check,
    Finding,
    Findings,
    close,
    is_number,
)
from searchlab.checking.decisions import compare_decision
from searchlab.checking.naming import can_be_matched
from searchlab.harness.runs import Call, Run, Runner, Step
from searchlab.protocols import CHANCE, MAX, MIN
from searchlab.text import count, figure
from searchlab.topics.trees.cases import TreeCase
from searchlab.topics.trees.drawing import describe_step, draw_tree, heading
from searchlab.topics.trees.driver import DRIVER, ESTIMATE, EXPAND
from searchlab.topics.trees.held_tree import STAND_PAT, HeldTree, hold
from searchlab.topics.trees.horizon import misplaced_horizon
from searchlab.topics.trees.outlines import is_plain, run_outlined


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


def reads_of(run: Run) -> list[str]:
    """The states whose utility or estimate was asked for, in order."""
    return [step.subject for step in run.steps if step.kind != EXPAND]


def fewest_leaves(width: int, depth: int) -> int:
    """Knuth and Moore's bound: what alpha-beta reads when the best move always comes first."""
    return int(width ** ((depth + 1) // 2) + width ** (depth // 2) - 1)


def first_places(leaves: list[str]) -> dict[str, int]:
    """For each node below the root, the place of the first of these leaves that is beneath it."""
    places: dict[str, int] = {}
    for index, name in enumerate(leaves):
        while name and name not in places:
            places[name] = index
            name = name[:-1]
    return places


def leaf_order(tree: HeldTree, reads: list[str]) -> list[str]:
    """Every leaf, taking each node's children in the order of the first leaf read beneath them."""
    first_read = dict.fromkeys(tree.nodes, len(reads)) | first_places(reads)
    order, waiting, children = [], [""], tree.children
    while waiting:
        name = waiting.pop()
        if name in children:
            waiting += sorted(children[name], key=first_read.__getitem__)[::-1]
        else:
            order.append(name)
    return order


class ProxyCheck(Check):
    """Gives the search a stand-in for the case's game, and records what it asks."""

    scene = f"{__package__}.scene:TreeScene"

    def run(self, student: Runner, case: TreeCase) -> Run:
        tree = hold(case)
        return student.run(Call(self.function, tree.payload(), DRIVER), tree.answer)

    def behaviour(self, case: TreeCase, run: Run) -> Any:
        # The kind tells a search that estimates a finished game from one that reads its utility.
        return [run.value, [[step.kind, step.subject] for step in run.steps if step.kind != EXPAND]]

    def describe(self, case: TreeCase, step: Step) -> str:
        return describe_step(hold(case), step)


@dataclass(frozen=True)
class TreeCheck(ProxyCheck):
    """Right, proved by what it read and, where it `prunes`, with nothing wasted."""

    prunes: bool = False

    def run(self, student: Runner, case: TreeCase) -> Run:
        if is_plain(case):
            return run_outlined(student, self.function, hold(case), self.prunes)
        return super().run(student, case)

    def compare(self, case: TreeCase, run: Run, key: TreeKey) -> Findings:
        tree, values = hold(case), key.values()
        reads = tree.reads(run.steps)
        moves = {child: values[child] for child in tree.choices()}
        wrong = compare_decision(self.function, run.value, values[""], moves)
        if wrong:
            return {ANSWER: self._trace_back(wrong, tree, run, key)}
        found = {}
        gap = key.gap(sorted(set(reads)), run.value[1])
        if gap is not None:
            found[SOUNDNESS] = lucky(self.function, tree, run, gap)
        waste = self.prunes and self._first_waste(tree, run, key.cutoffs(leaf_order(tree, reads)))
        if not waste and case.get("hints") == "perfect":
            waste = self._bad_order(tree, run, key)
        if waste:
            found[EFFICIENCY] = waste
        return found

    def excusing(self, aspect: str) -> Check:
        return replace(self, prunes=False) if aspect == EFFICIENCY else self

    def _trace_back(self, wrong: Finding, tree: HeldTree, run: Run, key: TreeKey) -> Finding:
        """Tells a search that skipped too much from one that misused what it read."""
        pair = isinstance(run.value, (tuple, list)) and len(run.value) == 2
        if not pair or not is_number(run.value[0]) or close(run.value[0], key.values()[""]):
            return wrong._replace(step=len(run.steps))
        if misplaced := misplaced_horizon(tree, run.steps):
            return wrong._replace(step=misplaced[0], why=misplaced[1])
        gap = key.gap(sorted(set(tree.reads(run.steps))), None)
        if gap is not None:
            return _skipped(wrong, tree, run, gap)._replace(mistake=self._sampling(tree, run))
        why = (
            f"returning {figure(run.value[0])}. The leaves that it read force the value"
            f" {figure(key.values()[''])}, so the fault is in how values are passed up the tree."
        )
        return wrong._replace(why=why, step=len(run.steps))

    def _sampling(self, tree: HeldTree, run: Run) -> str | None:
        """No model can follow a random choice, so this mistake is read from the run."""
        touched = {name[:end] for name in tree.reads(run.steps) for end in range(len(name) + 1)}
        if self.prunes or "depth" in tree.case or not touched:
            return None
        left_early = {
            (tree.player(name), len(touched.intersection(children)))
            for name, children in tree.children.items()
            if name in touched and not touched.issuperset(children)
        }
        return "samples_one_outcome" if left_early == {(CHANCE, 1)} else None

    def _first_waste(
        self, tree: HeldTree, run: Run, cutoffs: dict[str, list[Any]]
    ) -> Finding | None:
        for index, step in enumerate(run.steps if cutoffs else ()):
            name = step.subject
            if step.kind == ESTIMATE:
                # Above the horizon an estimate is no leaf: it may serve to order the moves.
                name = "".join(tree.reads([step]))
            while name and name not in cutoffs:
                name = name[:-1]
            if not name:
                continue
            reads = tree.reads(run.steps)
            wasted = len({leaf for leaf in reads if leaf.startswith(tuple(cutoffs))})
            needless = count(wasted, "needless leaf", "needless leaves")
            return Finding(
                f"`{self.function}` got the right answer, but searched what it could have skipped.",
                expected=f"a cutoff at {name[:-1]}, before {tree.label(name)}",
                got=f"{tree.label(name)} was searched ({needless})",
                why=f"{_doing(step)}. {_reason_to_cut(tree, name[:-1], *cutoffs[name])}",
                step=index,
            )
        return None

    def _bad_order(self, tree: HeldTree, run: Run, key: TreeKey) -> Finding | None:
        """For a full tree whose leaves all differ, and whose hints are its true values."""
        values, width, depth = key.values(), len(tree.children.get("", [])), tree.case["depth"]
        read, fewest = len(set(tree.reads(run.steps))), fewest_leaves(width, depth)
        best_case = f"for {width} moves and depth {depth}"
        if any(tree.player(name[:-1]) == tree.player(name) for name in tree.children if name):
            # Knuth and Moore's count is for players who take turns.
            cut = tuple(key.cutoffs(_best_first(tree, values, "")))
            fewest, best_case = sum(not leaf.startswith(cut) for leaf in tree.leaves), "here"
        if read <= fewest:
            return None
        finding = Finding(
            f"`{self.function}` got the right answer, but perfect hints allow less work.",
            expected=f"{fewest} leaves read, the best case {best_case}",
            got=f"{read} leaves read",
        )
        entered: set[str] = set()
        for index, step in enumerate(run.steps):
            name, parent = step.subject, step.subject[:-1]
            if name and parent not in entered and parent in tree.children:
                entered.add(parent)
                best = next(c for c in tree.children[parent] if values[c] == values[parent])
                if name != best:
                    why = (
                        f"trying {name} first. Its hint is {figure(tree.game.hint(name))} and"
                        f" {best}'s is {figure(tree.game.hint(best))}, with {tree.player(parent)}"
                        " to choose."
                    )
                    return finding._replace(why=why, step=index)
        return finding

    def draw(self, case: TreeCase, run: Run, key: TreeKey) -> str:
        tree = hold(case)
        reads = tree.reads(run.steps)
        judged = self.prunes and not run.fault
        cutoffs = key.cutoffs(leaf_order(tree, reads)) if judged else {}
        # A search that was stopped has skipped nothing, and its last reads may be unknown.
        unread = "skipped" if can_be_matched(run) else ""
        drawing = draw_tree(tree, key.values(), Counter(reads), tuple(cutoffs), unread)
        return f"{heading(case)}\n\n{drawing}"

    def measure(self, case: TreeCase, run: Run) -> Mapping[str, float]:
        reads = hold(case).reads(run.steps)
        return {"reads": len(reads), "leaves": len(set(reads))}


def _best_first(tree: HeldTree, values: dict[str, float], name: str) -> list[str]:
    """The leaves, when every player tries their best move first."""
    children = sorted(
        tree.children.get(name, ()), key=values.__getitem__, reverse=tree.player(name) == MAX
    )
    return [leaf for child in children for leaf in _best_first(tree, values, child)] or [name]


def lucky(function: str, tree: HeldTree, run: Run, gap: str) -> Finding:
    problem = f"`{function}` got the right answer, but by luck: it skipped too much."
    return _skipped(Finding(problem), tree, run, gap)


def _doing(step: Step) -> str:
    return f"{'expanding' if step.kind == EXPAND else 'reading leaf'} {step.subject}"


def _reason_to_cut(tree: HeldTree, name: str, reached: float, holder: str, bound: float) -> str:
    side, other = ("most", MAX) if reached < bound else ("least", MIN)
    known = f"By then {name} was worth at {side} {figure(reached)}"
    place = holder or "the root"
    between = [name[:length] for length in range(len(holder), len(name))]
    if dice := next((node for node in between if tree.player(node) == CHANCE), None):
        return (
            f"{known}, and it had to {'reach' if other == MAX else 'get down to'} {figure(bound)}"
            f" for the average at {dice} to match what {other} could already get at {place}."
        )
    whatever = ", whatever its other outcomes hold" if tree.player(name) == CHANCE else ""
    return (
        f"{known}{whatever}, and {other} could already get {figure(bound)} at {place}."
        f" So {other} would never let play reach {name}."
    )


def _skipped(finding: Finding, tree: HeldTree, run: Run, gap: str) -> Finding:
    """The wrong step is the last one beneath the parent of the node that was passed over."""
    if not gap:
        return finding._replace(why="returning without reading any leaf.", step=len(run.steps))
    beneath = [index for index, step in enumerate(run.steps) if step.subject.startswith(gap[:-1])]
    state = "it" if gap.endswith(STAND_PAT) else gap
    doing = "evaluating" if gap in tree.estimated else "reading"
    why = (
        f"leaving {gap[:-1] or 'the root'} without {doing} {state}. Nothing that had been read"
        f" rules {tree.label(gap)} out: with other values there, the answer would be different."
    )
    return finding._replace(why=why, step=beneath[-1] if beneath else len(run.steps))
