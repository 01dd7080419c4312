"""Broader names, for code that no twin explains. Each says where to look, and no more."""

from __future__ import annotations

from branchmark.topics.trees.generators import mirrored
from branchmark.topics.trees.key import SolvedTree
from branchmark.topics.trees.naming.sightings import Sighting
from branchmark.topics.trees.naming.study import Study, has_right_value
from searchlab import CHANCE, MAX, MIN
from searchlab.games.tree import Tree, chance
from searchlab.topics.trees.driver import ESTIMATE, EXPAND, READ
from searchlab.topics.trees.facts.planting import planted
from searchlab.topics.trees.held_tree import STAND_PAT, HeldTree, hold
from searchlab.topics.trees.timed_check import deepest_ply, depth_owed
from searchlab.topics.trees.waste import missed_cutoffs

_FLAT: list[Tree] = [[3, 8, 5], [-6, -2, -4], [2, -5, 7, 0, 1]]
_DICE: list[Tree] = [chance((0.25, 3), (0.125, -2), (0.625, 6)), chance((1 / 3, 1), (2 / 3, -4))]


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


def deepening_name(seen: Sighting) -> str | None:
    if "clock" not in seen.case or not seen.run.steps:
        return None
    steps, reached = seen.run.steps, deepest_ply(seen.run)
    horizons = {len(step.subject) for step in steps if step.kind == ESTIMATE} - {0}
    rounds = sum(step[:2] == (EXPAND, "") for step in steps)
    if reached < depth_owed(hold(seen.case)):
        if len(steps) < seen.case["clock"]:
            return "stops_deepening_early" if reached else None
        return "depth_never_grows" if len(horizons) == 1 and rounds > reached + 2 else None
    return "depths_skipped" if horizons and reached > rounds > 0 else None


def node_name(study: Study, failed: Sighting) -> str | None:
    """The kind of node that it gets wrong with only finished games below, if this game has one."""
    players = {spot.player for spot in list(failed.spots.values()) if spot.moves}
    at_min = "chance" if "random_opponent" in failed.case else "min"
    kinds = [(MAX, "max", _FLAT), (MIN, at_min, _FLAT), (CHANCE, "chance", _DICE)]
    for player, kind, trees in kinds:
        cases = [planted(failed.case, nodes, MIN if player == MIN else MAX) for nodes in trees]
        for seen in map(study.watch, cases if player in players else ()):
            # It may be only the root that is wrong, so it must go wrong beneath a forced move too.
            if seen.value is not None and not has_right_value(seen):
                below = {**seen.case, "tree": [seen.case["tree"]]}
                if player != MIN or not has_right_value(study.watch({**below, "first": MAX})):
                    return f"{kind}_node_misvalued"
    return None


def root_name(study: Study, failed: Sighting) -> str | None:
    case = failed.case
    if failed.spots[failed.root].player != MIN or "random_opponent" in case or "tree" not in case:
        return None
    others = [seen for seen in study.probes if seen.spots[seen.root].player == MAX]
    is_right = all(map(has_right_value, [*others, study.watch(mirrored([case])[0])]))
    return "wrong_only_for_min_at_root" if is_right and others else None


def _place(tree: HeldTree, node: str) -> str:
    """Beneath a chance node, a cutoff is only as good as the window that it was given."""
    line = [node[:length] for length in range(len(node) + 1)]
    if "bounds" in tree.case and CHANCE in map(tree.player, line):
        return "chance"
    return {MAX: "max", MIN: "min", CHANCE: "chance"}[tree.player(node)]


def skip_name(seen: Sighting, key: SolvedTree) -> str | None:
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
