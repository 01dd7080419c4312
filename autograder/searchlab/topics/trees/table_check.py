"""Checks a search with a transposition table, on a graph whose states come up more than once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Any, Protocol

from searchlab.checking.base import (
    ANSWER,
    EFFICIENCY,
    Finding,
    Findings,
    Technique,
    close,
    is_number,
)
from searchlab.checking.decisions import compare_decision
from searchlab.harness.runs import Run
from searchlab.text import count, figure
from searchlab.topics.trees.cases import TreeCase
from searchlab.topics.trees.check import VALUE_ALONE, ProxyCheck, reads_of
from searchlab.topics.trees.drawing import heading, two_columns
from searchlab.topics.trees.driver import EXPAND
from searchlab.topics.trees.held_tree import HeldTree, hold
from searchlab.topics.trees.techniques import claimed_value

# For each move of the graph, at each depth. A table without pruning needs one at most.
VISITS_PER_MOVE = 5
_MANY_REPEATS = 6


class GraphKey(Protocol):
    def values(self) -> dict[str, float]:
        """The value of every node, when entries are reused at equal depth only."""

    def ranges(self) -> dict[str, list[float]]:
        """The least and the most that the root, and each move, is worth with deeper entries."""


def moves_in(tree: HeldTree) -> int:
    return max(1, sum(map(len, tree.children.values())))


def repeated_work(function: str, visits: float, moves: float) -> Finding:
    return Finding(
        f"`{function}` got the right answer, but searches the same states over and over.",
        expected=f"at most {VISITS_PER_MOVE} nodes visited for each move in the graph",
        got=f"{visits / moves:.1f} for each move",
    )


class GraphCheck(ProxyCheck):
    """Work is capped over a whole corpus, unless a case with room to spare is marked `capped`."""

    def compare(self, case: TreeCase, run: Run, key: GraphKey) -> Findings:
        tree, values = hold(case), key.values()
        moves = {move: values[move] for move in tree.choices()}
        wrong = compare_decision(self.function, run.value, values[""], moves)
        if wrong and not _fits_deeper_entries(tree, run.value, key.ranges()):
            least, most = key.ranges()[""]
            if least != most:
                also = f"(or a value from {figure(least)} to {figure(most)}, with deeper entries)"
                wrong = wrong._replace(expected=f"{wrong.expected}\n{also}")
            return {ANSWER: wrong._replace(step=len(run.steps))}
        if case.get("capped") and len(run.steps) > VISITS_PER_MOVE * moves_in(tree):
            return {EFFICIENCY: repeated_work(self.function, len(run.steps), moves_in(tree))}
        return {}

    def credit(self, case: TreeCase, run: Run, key: GraphKey, aspect: str) -> float:
        if aspect == EFFICIENCY:
            return VISITS_PER_MOVE * moves_in(hold(case)) / len(run.steps)
        value = claimed_value(run)
        is_right = value is not None and close(value, key.values()[""])
        return VALUE_ALONE * (is_right and len(run.steps) > case["depth"])

    def technique(
        self, case: TreeCase, run: Run, key: GraphKey, found: Findings
    ) -> Technique | None:
        tree = hold(case)
        if not reads_of(run):
            return Technique.GUESSED
        expanded = {step.subject for step in run.steps if step.kind == EXPAND}
        if len(expanded) < 2 < len(tree.children):
            return Technique.GUESSED
        # Only where many paths all lead to one last choice can pruning not stand in for a table.
        last, *others = {tree.state(leaf[:-1]) for leaf in tree.leaves}
        if others or len(tree.repeats) < _MANY_REPEATS:
            return None
        searches = sum(step[:2] == (EXPAND, last) for step in run.steps)
        return Technique.ABSENT if searches >= _paths_to(tree, last) else Technique.SHOWN

    def draw(self, case: TreeCase, run: Run, key: GraphKey) -> str:
        tree, values = hold(case), key.values()
        visits = Counter(step.subject for step in run.steps)
        worth: dict[str, dict[int, float]] = {}
        for name in sorted((*tree.children, *tree.leaves), key=len):
            worth.setdefault(tree.state(name), {})[case["depth"] - len(name)] = values[name]
        rows = []
        for state, by_depth in worth.items():
            spot = tree.game.spots[state]
            text = f"{state} = {figure(spot.value)}, finished"
            if spot.moves:
                moves = f" -> {' '.join(spot.moves)}" if max(by_depth) else ""
                depths = (f"{figure(value)} at depth {left}" for left, value in by_depth.items())
                text = f"{state} ({spot.player}){moves} = {', '.join(depths)}"
            rows.append((text, count(visits[state], "visit") if visits[state] else "skipped"))
        return f"{heading(case)}\n\n{two_columns(rows)}"

    def behaviour(self, case: TreeCase, run: Run) -> Any:
        """Leaves are left out, because tables differ in whether they hold them."""
        return [run.value, [step.subject for step in run.steps if step.kind == EXPAND]]

    def measure(self, case: TreeCase, run: Run) -> Mapping[str, float]:
        return {"visits": len(run.steps), "moves": moves_in(hold(case))}


def _paths_to(tree: HeldTree, state: str) -> int:
    layer, paths = Counter([tree.game.start()]), 0
    for _ in range(tree.case["depth"]):
        paths, above, layer = paths + layer[state], layer, Counter()
        for parent, ways in above.items():
            for child in tree.game.spots[parent].moves:
                layer[child] += ways
    return paths


def _fits_deeper_entries(tree: HeldTree, returned: Any, ranges: dict[str, list[float]]) -> bool:
    if not isinstance(returned, (tuple, list)) or len(returned) != 2:
        return False
    value, move = returned
    return (
        is_number(value)
        and move in tree.choices()
        and any(close(value, spot.value) for spot in tree.game.spots.values())
        and all(ranges[name][0] <= value <= ranges[name][1] for name in ("", move))
    )
