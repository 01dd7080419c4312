"""Checks that a search of a game tree is right, proves its answer and wastes nothing."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from searchlab.checking.base import (
    ANSWER,
    EFFICIENCY,
    SOUNDNESS,
    Check,
    Finding,
    Findings,
    Technique,
    close,
    is_number,
)
from searchlab.checking.decisions import compare_decision
from searchlab.checking.naming import can_be_matched
from searchlab.harness.runs import Call, Run, Runner, Step
from searchlab.text import figure
from searchlab.topics.trees.cases import TreeCase
from searchlab.topics.trees.drawing import describe_step, draw_tree, heading
from searchlab.topics.trees.driver import DRIVER, EXPAND
from searchlab.topics.trees.held_tree import STAND_PAT, HeldTree, hold
from searchlab.topics.trees.horizon import misplaced_horizon
from searchlab.topics.trees.keys import TreeKey as TreeKey
from searchlab.topics.trees.named_check import NamedCheck
from searchlab.topics.trees.outlines import is_plain, run_outlined
from searchlab.topics.trees.techniques import claimed_value, technique_in_tree
from searchlab.topics.trees.waste import (
    Waste,
    bad_order,
    missed_cutoffs,
    repeated_reads,
    weak_pruning,
)
from searchlab.topics.trees.waste import fewest_leaves as fewest_leaves
from searchlab.topics.trees.waste import first_places as first_places
from searchlab.topics.trees.waste import leaf_order as leaf_order

# What a case earns when its value is right and proved, but its move or its form is wrong.
VALUE_ALONE = 0.6


def reads_of(run: Run) -> list[str]:
    """The states whose utility or estimate was asked for, in order."""
    return [step.subject for step in run.steps if step.kind != EXPAND]


class ProxyCheck(NamedCheck):
    """Gives the search a stand-in for the case's game, and records what it asks."""

    scene = f"{__package__}.scene:TreeScene"
    retries_afresh = True
    is_traced = True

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
    # Whether the key knows what each set of reads proves, and what each order may skip. A kit can
    # hold that for tiny trees only.
    proves: bool = field(default=True, kw_only=True)

    @property
    def has_models(self) -> bool:  # type: ignore[override]
        """Tiny trees name the mistakes. On larger ones, the models would only swell the kit."""
        return self.proves

    def run(self, student: Runner, case: TreeCase) -> Run:
        if is_plain(case):
            return run_outlined(student, self.function, hold(case), self.prunes)
        return super().run(student, case)

    def compare(self, case: TreeCase, run: Run, key: TreeKey) -> Findings:
        tree, values = hold(case), key.values()
        moves = {child: values[child] for child in tree.choices()}
        wrong = compare_decision(self.function, run.value, values[""], moves)
        if wrong:
            return {ANSWER: self._trace_back(wrong, tree, run, key)}
        found = {}
        gap = self._gap(tree, run, key, run.value[1])
        if gap is not None:
            found[SOUNDNESS] = lucky(self.function, tree, run, gap)
        if waste := next(self._wastes(tree, run, key), None):
            found[EFFICIENCY] = waste.finding
        return found

    def _gap(self, tree: HeldTree, run: Run, key: TreeKey, move: str | None) -> str | None:
        if self.proves:
            return key.gap(sorted(set(tree.reads(run.steps))), move)
        return None if tree.reads(run.steps) else ""

    def _wastes(self, tree: HeldTree, run: Run, key: TreeKey) -> Iterator[Waste]:
        function, case = self.function, tree.case
        if self.prunes and self.proves and (waste := weak_pruning(function, tree, run, key)):
            yield waste
        if case.get("hints") == "perfect" and (waste := bad_order(function, tree, run, key)):
            yield waste
        if "most_reads" in case and (waste := repeated_reads(function, tree, run)):
            yield waste

    def credit(self, case: TreeCase, run: Run, key: TreeKey, aspect: str) -> float:
        tree, value = hold(case), claimed_value(run)
        if aspect == EFFICIENCY:
            return min((waste.needed for waste in self._wastes(tree, run, key)), default=1.0)
        is_right = value is not None and close(value, key.values()[""])
        return VALUE_ALONE * (is_right and self._gap(tree, run, key, None) is None)

    def technique(
        self, case: TreeCase, run: Run, key: TreeKey, found: Findings
    ) -> Technique | None:
        is_wrong = ANSWER in found or SOUNDNESS in found
        return technique_in_tree(hold(case), run, key, is_wrong, self.prunes, self.proves)

    def excusing(self, aspect: str) -> Check:
        return replace(self, prunes=False) if aspect == EFFICIENCY else self

    def _trace_back(self, wrong: Finding, tree: HeldTree, run: Run, key: TreeKey) -> Finding:
        """Tells a search that skipped too much from one that misused what it read."""
        pair = isinstance(run.value, (tuple, list)) and len(run.value) == 2
        if not pair or not is_number(run.value[0]) or close(run.value[0], key.values()[""]):
            return wrong._replace(step=len(run.steps))
        if misplaced := misplaced_horizon(tree, run.steps):
            return wrong._replace(step=misplaced[0], why=misplaced[1])
        gap = self._gap(tree, run, key, None)
        if gap is not None:
            return _skipped(wrong, tree, run, gap)
        if not self.proves:
            return wrong._replace(step=len(run.steps))
        why = (
            f"returning {figure(run.value[0])}. The leaves that it read force the value"
            f" {figure(key.values()[''])}, so the fault is in how values are passed up the tree."
        )
        return wrong._replace(why=why, step=len(run.steps))

    def draw(self, case: TreeCase, run: Run, key: TreeKey) -> str:
        tree = hold(case)
        reads = tree.reads(run.steps)
        judged = self.prunes and self.proves and not run.fault
        missed = missed_cutoffs(tree, run.steps, key) if judged else None
        cutoffs = missed.cutoffs if missed else {}
        # A search that was stopped has skipped nothing, and its last reads may be unknown.
        unread = "skipped" if can_be_matched(run) else ""
        drawing = draw_tree(tree, key.values(), Counter(reads), tuple(cutoffs), unread)
        return f"{heading(case)}\n\n{drawing}"

    def measure(self, case: TreeCase, run: Run) -> Mapping[str, float]:
        reads = hold(case).reads(run.steps)
        return {"reads": len(reads), "leaves": len(set(reads))}


def lucky(function: str, tree: HeldTree, run: Run, gap: str) -> Finding:
    problem = f"`{function}` got the right answer, but by luck: it skipped too much."
    return _skipped(Finding(problem), tree, run, gap)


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
