"""Finds the work that a search of a game tree could have saved."""

from __future__ import annotations

from typing import Any, NamedTuple

from searchlab.checking.base import Finding
from searchlab.harness.runs import Run, Step
from searchlab.protocols import CHANCE, MAX, MIN
from searchlab.text import count, figure
from searchlab.topics.trees.driver import ESTIMATE, EXPAND
from searchlab.topics.trees.held_tree import HeldTree
from searchlab.topics.trees.keys import TreeKey

# Second visits explain some needless leaves, but not this share of so many that could be skipped.
_MOST_EXCUSED, _MANY_SKIPPABLE = 0.75, 24


class Waste(NamedTuple):
    finding: Finding
    # The work that was needed, over the work that was done.
    needed: float


class MissedCutoffs(NamedTuple):
    """What alpha-beta skips, as `TreeKey.cutoffs` gives it, and the first step that went there."""

    cutoffs: dict[str, list[Any]]
    step: int
    node: str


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


def last_visit(steps: list[Step]) -> int:
    """The first step since which the search has not gone back into a node that it had left.

    A glance at a child, such as an estimate to order the moves by, is no visit.
    """
    start, here = 0, ""
    seen, searched, reopened = set[str](), set[str](), set[str]()
    for index, (kind, name, _) in enumerate(steps):
        way = [name[:length] for length in range(len(name) + 1)]
        entered = (node for node in way if not here.startswith(node))
        if any(node in searched or (node in seen and node[:-1] in reopened) for node in entered):
            start, seen, searched, reopened = index, set(), set(), set()
        if kind == EXPAND and name in searched:
            reopened.add(name)
        seen.add(name)
        searched.update(way[:-1])
        here = name
    return start


def missed_cutoffs(tree: HeldTree, steps: list[Step], key: TreeKey) -> MissedCutoffs | None:
    """A search that comes back to a node may do so in a new order, or to a new depth.

    Its earlier visits then say nothing of what it could skip, so only its last is judged.
    """
    reads = tree.reads(steps)
    missed = _first_missed(tree, steps, key.cutoffs(leaf_order(tree, reads)))
    if not missed or not (start := last_visit(steps)):
        return missed
    skippable = {leaf for leaf in tree.leaves if leaf.startswith(tuple(missed.cutoffs))}
    is_large = len(skippable) >= _MANY_SKIPPABLE
    if is_large and len(skippable.intersection(reads)) > _MOST_EXCUSED * len(skippable):
        return missed
    # A visit may expand a node only to find its leaves in a table, so only reads count.
    cutoffs = key.cutoffs(leaf_order(tree, tree.reads(steps[start:])))
    return _first_missed(tree, steps, cutoffs, start)


def _first_missed(
    tree: HeldTree, steps: list[Step], cutoffs: dict[str, list[Any]], start: int = 0
) -> MissedCutoffs | None:
    for index, step in enumerate(steps[start:] if cutoffs else (), start):
        name = step.subject
        if start or step.kind == ESTIMATE:
            # Above the horizon an estimate is no leaf: it may serve to order the moves.
            name = "".join(tree.reads([step]))
        while name and name not in cutoffs:
            name = name[:-1]
        if name:
            return MissedCutoffs(cutoffs, index, name)
    return None


def weak_pruning(function: str, tree: HeldTree, run: Run, key: TreeKey) -> Waste | None:
    if not (missed := missed_cutoffs(tree, run.steps, key)):
        return None
    cutoffs, index, name = missed
    read = set(tree.reads(run.steps))
    wasted = sum(leaf.startswith(tuple(cutoffs)) for leaf in read)
    finding = Finding(
        f"`{function}` got the right answer, but searched what it could have skipped.",
        expected=f"a cutoff at {name[:-1]}, before {tree.label(name)}",
        got=f"{tree.label(name)} was searched"
        f" ({count(wasted, 'needless leaf', 'needless leaves')})",
        why=f"{_doing(run.steps[index])}. {_reason_to_cut(tree, name[:-1], *cutoffs[name])}",
        step=index,
    )
    return Waste(finding, 1 - wasted / max(1, len(read)))


def repeated_reads(function: str, tree: HeldTree, run: Run) -> Waste | None:
    reads, most = tree.reads(run.steps), tree.case["most_reads"]
    if len(reads) <= most * len(set(reads)):
        return None
    each = len(reads) / len(set(reads))
    again = next(
        index
        for index, step in enumerate(run.steps)
        if tree.is_leaf_read(step) and step[:2] in (before[:2] for before in run.steps[:index])
    )
    finding = Finding(
        f"`{function}` got the right answer, but repeats its work.",
        expected=f"at most {most} reads a leaf",
        got=f"{each:.1f} reads a leaf",
        why=f"{_doing(run.steps[again])} a second time.",
        step=again,
    )
    return Waste(finding, most / each)


def bad_order(function: str, tree: HeldTree, run: Run, key: TreeKey) -> Waste | None:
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
        f"`{function}` got the right answer, but perfect hints allow less work.",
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
                return Waste(finding._replace(why=why, step=index), fewest / read)
    return Waste(finding, fewest / read)


def _best_first(tree: HeldTree, values: dict[str, float], name: str) -> list[str]:
    """The leaves, when every player tries their best move first."""
    children = sorted(
        tree.children.get(name, ()), key=values.__getitem__, reverse=tree.player(name) == MAX
    )
    return [leaf for child in children for leaf in _best_first(tree, values, child)] or [name]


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
