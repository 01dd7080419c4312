"""Checks iterative deepening against a clock that counts nodes."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate
from typing import Protocol

from searchlab.checking.base import ANSWER, SOUNDNESS, Finding, Findings, Technique, close
from searchlab.checking.decisions import compare_decision, expected_decision
from searchlab.harness.runs import Run
from searchlab.text import count, listing
from searchlab.topics.trees.cases import TreeCase
from searchlab.topics.trees.check import VALUE_ALONE, ProxyCheck, lucky, reads_of
from searchlab.topics.trees.drawing import draw_tree, heading, two_columns
from searchlab.topics.trees.driver import ESTIMATE, EXPAND
from searchlab.topics.trees.held_tree import HeldTree, hold
from searchlab.topics.trees.techniques import claimed_value

# Nodes that a search may still visit once the clock has run out, on its way back up.
GRACE = 20
# A search must finish any depth that deepening without pruning finishes in this share of the time.
SHARE = 3
_MOST_LEAVES_DRAWN = 16


class TimedKey(Protocol):
    def values(self, depth: int | None = None) -> dict[str, float]:
        """The value of every node, in a search to this depth."""

    def gap(self, depth: int, reads: list[str], move: str | None) -> str | None:
        """As `TreeKey.gap`, in a search to this depth."""


def at_depth(case: TreeCase, depth: int) -> TreeCase:
    return {"tree": case["tree"], "first": case["first"], "depth": depth}


def deepest_ply(run: Run) -> int:
    return max(map(len, reads_of(run)), default=0)


def clocks_needed(tree: HeldTree) -> list[int]:
    """For depth 1, 2 and so on to the end of the game, the least clock that makes it owed."""
    plies = Counter(map(len, tree.game.spots))
    sizes = list(accumulate(plies[ply] for ply in range(max(1, *plies) + 1)))
    return [SHARE * spent for spent in accumulate(sizes[1:])]


def depth_owed(tree: HeldTree) -> int:
    """The least depth that a search has to finish. It is 0 when the clock is too short to use."""
    return sum(clock <= tree.case["clock"] for clock in clocks_needed(tree))


@dataclass(frozen=True)
class TimedCheck(ProxyCheck):
    """A search that has read as deep as ply d has finished depth d - 1, and perhaps depth d."""

    # Whether soundness is judged. A kit can hold the proofs of tiny trees only.
    proves: bool = True

    def compare(self, case: TreeCase, run: Run, key: TimedKey) -> Findings:
        if len(run.steps) > case["clock"] + GRACE:
            return {ANSWER: self._late(case, run)}
        trees = _finished_depths(case, run)
        faults = [self._fault(tree, run, key) for tree in trees]
        matched = [tree for tree, fault in zip(trees, faults) if fault is None]
        if not matched:
            return {ANSWER: self._wrong(case, trees, run, key)}
        for tree in matched if self.proves else ():
            gap = key.gap(tree.case["depth"], sorted(set(tree.reads(run.steps))), run.value[1])
            if gap is None:
                break
            if tree is matched[-1]:
                return {SOUNDNESS: lucky(self.function, tree, run, gap)}
        return {}

    def credit(self, case: TreeCase, run: Run, key: TimedKey, aspect: str) -> float:
        """A finished search's value earns its part, even when it comes late."""
        value = claimed_value(run)
        for tree in _finished_depths(case, run):
            depth, reads = tree.case["depth"], sorted(set(tree.reads(run.steps)))
            is_proved = key.gap(depth, reads, None) is None if self.proves else bool(reads)
            if is_proved and value is not None and close(value, key.values(depth)[""]):
                return VALUE_ALONE
        return 0.0

    def technique(
        self, case: TreeCase, run: Run, key: TimedKey, found: Findings
    ) -> Technique | None:
        if not reads_of(run):
            return Technique.GUESSED
        if depth_owed(hold(case)) < 2:
            return None
        if deepest_ply(run) < 2:
            return Technique.GUESSED
        horizons = {len(step.subject) for step in run.steps if step.kind == ESTIMATE}
        rounds = sum(step[:2] == (EXPAND, "") for step in run.steps)
        return Technique.SHOWN if max(len(horizons), rounds) > 1 else Technique.ABSENT

    def _fault(self, tree: HeldTree, run: Run, key: TimedKey) -> Finding | None:
        return compare_decision(self.function, run.value, *_decision(tree, key))

    def _late(self, case: TreeCase, run: Run) -> Finding:
        step = run.steps[case["clock"] + GRACE]
        doing = "expanding" if step.kind == EXPAND else "reading"
        return Finding(
            f"`{self.function}` answered too late.",
            expected=f"at most {case['clock']} nodes, and {GRACE} more to wind up",
            got=count(len(run.steps), "node"),
            why=f"{doing} {step.subject or 'the root'}, {GRACE} nodes after the clock ran out.",
            step=case["clock"] + GRACE,
            mistake="runs_past_the_clock",
        )

    def _wrong(self, case: TreeCase, trees: list[HeldTree], run: Run, key: TimedKey) -> Finding:
        owed, reached = trees[0].case["depth"], deepest_ply(run)
        finding = self._fault(trees[0], run, key)
        assert finding
        if not trees[0].choices():
            why = "returning. The game is already over, so it has a utility and no move to choose."
            return finding._replace(why=why, step=len(run.steps))
        expected = "\n".join(
            f"{expected_decision(*_decision(tree, key))}, from depth {tree.case['depth']}"
            for tree in trees
        )
        finding = finding._replace(expected=expected, step=len(run.steps))
        left = case["clock"] - len(run.steps)
        if reached < owed and left > 0:
            why = (
                f"returning with {count(left, 'node')} left on the clock, after looking only"
                f" {count(reached, 'ply', 'plies')} ahead. There was time for depth {owed}."
            )
            # With most of the time left and a right answer so far, only the stopping is wrong.
            content = reached and not self._fault(HeldTree(at_depth(case, reached)), run, key)
            early = content and left > len(run.steps)
            return finding._replace(why=why, mistake="stops_deepening_early" if early else None)
        depths = listing([str(tree.case["depth"]) for tree in trees], "or")
        why = f"returning what is not the result of a finished search to depth {depths}."
        return finding._replace(why=finding.why or why)

    def draw(self, case: TreeCase, run: Run, key: TimedKey) -> str:
        deepest = max(depth_owed(HeldTree(case)), deepest_ply(run))
        trees = [HeldTree(at_depth(case, depth)) for depth in range(1, deepest + 1)]
        if not trees[0].choices():
            return f"{heading(case)}\n\n  The game is over before any move."
        rows = []
        for depth, tree in enumerate(trees, 1):
            read = f"you read {len(set(tree.reads(run.steps)))} of {len(tree.leaves)} leaves"
            rows.append((f"depth {depth} gives {expected_decision(*_decision(tree, key))}", read))
        parts, last = [heading(case), two_columns(rows)], trees[-1]
        if len(last.leaves) <= _MOST_LEAVES_DRAWN:
            reads = Counter(last.reads(run.steps))
            parts += [f"At depth {deepest}:", draw_tree(last, key.values(deepest), reads, ())]
        return "\n\n".join(parts)


def _finished_depths(case: TreeCase, run: Run) -> list[HeldTree]:
    """The game as it is seen at each depth that the answer may come from."""
    owed, reached = depth_owed(hold(case)), deepest_ply(run)
    depths = sorted({max(owed, reached - 1), max(owed, reached)})
    return [HeldTree(at_depth(case, depth)) for depth in depths]


def _decision(tree: HeldTree, key: TimedKey) -> tuple[float, dict[str, float]]:
    values = key.values(tree.case["depth"])
    return values[""], {move: values[move] for move in tree.choices()}
