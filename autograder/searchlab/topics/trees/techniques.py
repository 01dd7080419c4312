"""Tells a real attempt at a game search from another algorithm, and from no search at all."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from searchlab.checking.base import Technique, close, is_number
from searchlab.harness.runs import Run
from searchlab.protocols import CHANCE, MAX
from searchlab.topics.trees.driver import ESTIMATE, EXPAND
from searchlab.topics.trees.held_tree import HeldTree
from searchlab.topics.trees.keys import TreeKey
from searchlab.topics.trees.waste import first_places, leaf_order


def claimed_value(run: Run) -> float | None:
    """The number in an answer, even if it comes alone, or after the move."""
    parts = run.value if isinstance(run.value, (tuple, list)) else [run.value]
    return next(filter(is_number, parts[:2]), None)


def technique_in_tree(
    tree: HeldTree, run: Run, key: TreeKey, is_wrong: bool, prunes: bool, proves: bool
) -> Technique | None:
    """A question may be about several things. One that is missing is enough for ABSENT."""
    valued = {step.subject for step in run.steps if step.kind != EXPAND}
    evidence = _Evidence(tree, run, key, is_wrong, proves)
    if not valued and len(run.steps) < 2:
        return Technique.GUESSED
    if min(max(map(len, tree.leaves)), tree.case.get("depth", 2)) < 2:
        # With one ply to look at, a search and a guess are alike.
        has_no_limit = "depth" in tree.case and evidence.stops_at_a_horizon() is False
        return Technique.ABSENT if has_no_limit else None
    farthest = max((step.subject for step in run.steps), key=len)
    is_one_line = all(farthest.startswith(step.subject) for step in run.steps)
    if (len(farthest) < 2 and evidence.expanded < 2) or (is_wrong and is_one_line):
        return Technique.GUESSED
    verdicts = [shows() for shows in evidence.asked_for(prunes)]
    if False in verdicts:
        return Technique.ABSENT
    return Technique.SHOWN if (valued or "depth" in tree.case) and all(verdicts) else None


@dataclass
class _Evidence:
    """Each test says whether the run does a thing, or None where this case cannot tell."""

    tree: HeldTree
    run: Run
    key: TreeKey
    is_wrong: bool
    proves: bool

    def asked_for(self, prunes: bool) -> list[Callable[[], bool | None]]:
        case = self.tree.case
        wanted = {
            self.averages: CHANCE in map(self.tree.player, self.tree.children),
            self.averages_the_opponent: "random_opponent" in case,
            self.stops_at_a_horizon: "depth" in case,
            self.follows_noisy_moves: "quiescence" in case,
            self.orders_moves: "hints" in case,
            self.cuts_at_chance: prunes and "bounds" in case,
            self.cuts: prunes and not case.keys() & {"bounds", "quiescence"},
        }
        return [test for test, is_wanted in wanted.items() if is_wanted]

    @cached_property
    def deepest(self) -> int:
        return max(len(step.subject) for step in self.run.steps)

    @cached_property
    def expanded(self) -> int:
        return len({step.subject for step in self.run.steps if step.kind == EXPAND})

    @cached_property
    def _reads(self) -> list[str]:
        return self.tree.reads(self.run.steps)

    def _cutoffs(self) -> list[str]:
        return list(self.key.cutoffs(leaf_order(self.tree, self._reads))) if self.proves else []

    def _is_a_leaf_value(self, value: float | None) -> bool:
        return value is not None and any(close(value, leaf) for leaf in self.tree.leaves.values())

    def averages(self) -> bool | None:
        if self._is_a_leaf_value(self.key.values()[""]):
            return None
        return not self._is_a_leaf_value(claimed_value(self.run))

    def averages_the_opponent(self) -> bool | None:
        wary, value = self.key.against_best_play(), claimed_value(self.run)
        if value is None or close(wary, self.key.values()[""]):
            return None
        return not close(value, wary)

    def stops_at_a_horizon(self) -> bool | None:
        depth = self.tree.case["depth"]
        if self.deepest <= depth or any(step.kind == ESTIMATE for step in self.run.steps):
            return True if self.tree.estimated else None
        # A search that counts rounds for plies still stops, at twice the depth.
        return False if self.is_wrong and self.deepest > 2 * depth else None

    def follows_noisy_moves(self) -> bool | None:
        depth = self.tree.case["depth"]
        if self.deepest > depth:
            return True
        return False if self.is_wrong and max(map(len, self.tree.leaves)) > depth else None

    def orders_moves(self) -> bool | None:
        tree, places = self.tree, first_places(self._reads)
        should_have = False
        for name, children in tree.children.items():
            if tried := [child for child in children if child in places]:
                if sorted(tried, key=places.__getitem__) != list(children[: len(tried)]):
                    return True
                best = (max if tree.player(name) == MAX else min)(children, key=tree.game.hint)
                should_have |= best != children[0]
        return False if should_have else None

    def cuts(self) -> bool | None:
        if len(set(self._reads)) < len(self.tree.leaves):
            return True
        return False if self._cutoffs() else None

    def cuts_at_chance(self) -> bool | None:
        """At a chance node, or among the moves of an outcome, which takes a window from it."""
        tree, touched = self.tree, {"", *first_places(self._reads)}

        def needs_star1(name: str) -> bool:
            return CHANCE in (tree.player(name[:-1]), tree.player(name[:-2]))

        skipped = (name for name in tree.nodes if name not in touched and name[:-1] in touched)
        if any(map(needs_star1, skipped)):
            return True
        return False if any(map(needs_star1, self._cutoffs())) else None
