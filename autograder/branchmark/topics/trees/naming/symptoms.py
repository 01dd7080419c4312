"""Broader names, for code that no twin explains. Each says where to look, and no more."""

from __future__ import annotations

from collections.abc import Callable

from branchmark.topics.trees.key import SolvedTree
from branchmark.topics.trees.naming.sightings import Sighting
from branchmark.topics.trees.naming.study import Study, has_right_value
from searchlab import CHANCE, MAX, MIN, Player
from searchlab.games.tree import OPPONENT, Tree, chance, turn
from searchlab.topics.trees.driver import ESTIMATE, EXPAND, READ
from searchlab.topics.trees.facts.planting import planted
from searchlab.topics.trees.held_tree import STAND_PAT, HeldTree, hold
from searchlab.topics.trees.timed_check import deepest_ply, depth_owed
from searchlab.topics.trees.waste import missed_cutoffs

_MOST_NODES = 30
_KINDS = {MAX: "max", MIN: "min", CHANCE: "chance"}


def horizon_name(seen: Sighting) -> str | None:
    if seen.valued is None or "depth" not in seen.case:
        return None
    tree, steps = hold(seen.case), seen.run.steps
    asked = {step[:2] for step in steps}
    for step in steps:
        if step.kind == EXPAND or tree.is_leaf_read(step):
            continue
        if tree.node_of(step) is None:
            is_quiet = "quiescence" in seen.case and len(step.subject) > seen.case["depth"]
            return None if is_quiet else "searches_past_the_horizon"
        if step.subject in tree.leaves and (READ, step.subject) not in asked:
            # Estimates that serve to order the moves are followed by a search of the first.
            is_ordering = any((READ, s) in asked and (ESTIMATE, s) in asked for s in tree.leaves)
            return None if is_ordering else "evaluates_finished_games"
        parent = tree.children.get(step.subject[:-1], ())
        if step.subject in tree.children and not any((EXPAND, s) in asked for s in parent):
            return "stops_short_of_the_horizon"
    return None


def is_too_shallow(seen: Sighting) -> bool:
    """Whether it never looked as deep as its clock allowed."""
    is_timed = "clock" in seen.case and bool(seen.places)
    return is_timed and deepest_ply(seen.run) < depth_owed(hold(seen.case))


def deepening_name(seen: Sighting) -> str | None:
    if "clock" not in seen.case or not seen.run.steps:
        return None
    steps, reached = seen.run.steps, deepest_ply(seen.run)
    horizons = {len(step.subject) for step in steps if step.kind == ESTIMATE} - {0}
    rounds = sum(step[:2] == (EXPAND, "") for step in steps)
    if is_too_shallow(seen):
        if len(steps) < seen.case["clock"]:
            return "stops_deepening_early"
        return "depth_never_grows" if len(horizons) == 1 and rounds > reached + 2 else None
    return "depths_skipped" if horizons and reached > rounds > 0 else None


def idle_name(seen: Sighting) -> str | None:
    return "nothing_is_valued" if seen.valued == frozenset() else None


def _rebuilt(tree: HeldTree, name: str, below: Callable[[str], Tree]) -> Tree:
    """One node of the tree that a right search sees, over other children."""
    spot, children = tree.game.spots[name], list(map(below, tree.children[name]))
    return chance(*zip(spot.chances, children)) if spot.chances else turn(spot.player, children)


def _is_right(study: Study, failed: Sighting, nodes: Tree, first: Player) -> bool:
    """On a game that is searched to its end. Code that crashes there has shown nothing."""
    bounds = failed.case.get("bounds")
    seen = study.watch(planted(failed.case, nodes, first, depth=_MOST_NODES, bounds=bounds))
    return seen.value is None or has_right_value(seen)


def node_name(study: Study, failed: Sighting, key: SolvedTree) -> str | None:
    """Takes the game apart: each node by itself, over finished games with its children's values."""
    tree, values = hold(failed.case), key.values()
    for name in list(tree.children)[:_MOST_NODES]:
        alone, player = _rebuilt(tree, name, values.__getitem__), tree.game.player(name)
        first = MIN if player == MIN else MAX
        # It may be only the root that is wrong, so it must go wrong beneath a forced move too.
        if not _is_right(study, failed, alone, first) and not _is_right(
            study, failed, [alone], OPPONENT[first]
        ):
            return f"{_KINDS[tree.player(name)]}_node_misvalued"
    return None


def nesting_name(study: Study, failed: Sighting, key: SolvedTree) -> str | None:
    """For a game in which every node is right by itself."""
    tree, values = hold(failed.case), key.values()
    first = failed.case.get("first", MAX)

    def finished(name: str) -> Tree:
        return _rebuilt(tree, name, finished) if name in tree.children else values[name]

    if len(tree.children) > _MOST_NODES:
        return None
    if _is_right(study, failed, finished(""), first):
        return "wrong_at_the_horizon" if tree.estimated else None
    is_root_right = "" in tree.children and _is_right(
        study, failed, _rebuilt(tree, "", values.__getitem__), first
    )
    return "wrong_between_plies" if is_root_right else None


def root_name(study: Study, failed: Sighting) -> str | None:
    case = failed.case
    if failed.spots[failed.root].player != MIN or "random_opponent" in case or "tree" not in case:
        return None
    below = {**case, "tree": [case["tree"]], "first": MAX}
    below |= {"depth": case["depth"] + 1} if "depth" in case else {}
    if case.keys() & {"clock", "agents"} or case.get("hints") == "perfect":
        return None
    others = [seen for seen in study.probes if seen.spots[seen.root].player == MAX]
    is_right = all(map(has_right_value, [*others, study.watch(below)]))
    return "wrong_only_for_min_at_root" if is_right and others else None


def _place(tree: HeldTree, node: str) -> str:
    """Beneath a chance node, a cutoff is only as good as the window that it was given."""
    line = [node[:length] for length in range(len(node) + 1)]
    if "bounds" in tree.case and CHANCE in map(tree.player, line):
        return "chance"
    return _KINDS[tree.player(node)]


def skip_name(seen: Sighting, key: SolvedTree) -> str | None:
    if horizon_name(seen):
        return None
    tree = hold(seen.case)
    gap = key.gap(sorted(set(tree.reads(seen.run.steps))), None)
    # A node that gave no value was not cut off: it was never searched.
    if not gap or gap.endswith(STAND_PAT) or (len(gap) > 1 and gap[:-1] not in seen.places):
        return None
    return f"{_place(tree, gap[:-1])}_cuts_unsoundly"


def waste_name(seen: Sighting, key: SolvedTree) -> str | None:
    tree = hold(seen.case)
    missed = missed_cutoffs(tree, seen.run.steps, key)
    return f"{_place(tree, missed.node[:-1])}_misses_cutoffs" if missed else None


def repeats_name(study: Study, failed: Sighting) -> str | None:
    """On a game with no choice, only a second search of a child can read its one leaf again."""
    if "agents" in failed.case:
        return None
    reads = [
        sum(step.kind == READ for step in study.run(planted(failed.case, nodes)).steps)
        for nodes in ([[1]], [[[[1]]]])
    ]
    return "line_searched_twice" if 1 < reads[1] > reads[0] else None
