"""Explains a wrong value by where a depth-limited search stopped."""

from __future__ import annotations

from searchlab.harness.runs import Step
from searchlab.text import count
from searchlab.topics.trees.driver import ESTIMATE, EXPAND, READ
from searchlab.topics.trees.held_tree import HeldTree


def misplaced_horizon(tree: HeldTree, steps: list[Step]) -> tuple[int, str] | None:
    """The first step that took a value from the wrong place, and what is wrong with it."""
    if "depth" not in tree.case:
        return None
    limit, asked = tree.case["depth"], {step[:2] for step in steps}
    for index, step in enumerate(steps):
        if step.kind == EXPAND or tree.is_leaf_read(step):
            continue
        name, place = step.subject, step.subject or "the root"
        down = f"{count(len(name), 'ply', 'plies')} down"
        if tree.node_of(step) is None:
            quiet = ", and a quiet move past it leads there" if "quiescence" in tree.case else ""
            doing = "evaluating" if step.kind == ESTIMATE else "reading"
            return index, f"{doing} {place}, which is {down}. The depth limit is {limit}{quiet}."
        if name in tree.leaves and (READ, name) not in asked:
            return index, f"evaluating {place}. The game is over there, so it has a utility."
        if name in tree.children and (EXPAND, name) not in asked:
            return index, f"stopping at {place}, which is only {down}. The depth limit is {limit}."
    return None
