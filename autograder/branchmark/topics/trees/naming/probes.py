"""The games on which a student's search is watched. They are unscored, and stay with the staff."""

from __future__ import annotations

from functools import cache

from branchmark.judging.base import Corpus, without
from branchmark.topics.trees.generators import (
    HALVINGS,
    Maker,
    chance_trees,
    random_trees,
    rated_trees,
    reflections,
)
from branchmark.topics.trees.naming.slips import Kind
from branchmark.topics.trees.round_trees import in_rounds
from searchlab import MAX, MIN
from searchlab.checking.base import Case
from searchlab.games.tree import Tree, chance, noisy, rated, turn
from searchlab.topics.trees.facts.planting import planted
from searchlab.topics.trees.held_tree import HeldTree

# Small trees show one fault at a time, which is how two are told apart.
_SMALL: list[Tree] = [
    [-4, -2, -7, -3, -5],
    [[3, 0, 6], 2, [5, 4, 7]],
    [[-3, -5], [-8, -1], [-2, -4], -6],
    [4, [[[3, 9], 5], 6], 1, [2, 8], 4],
    [0, [[[-2, -1, 7]], 3], [-3, 2], 0],
    [5, [7, 5, 1, 5, 8], [[2, 4], [3, 1], 6], 3],
]
_WITH_DICE: list[Tree] = [
    chance((0.25, 3), (0.125, -2), (0.625, 6)),
    [1, chance((0.25, 2), (0.75, [7, -1])), turn(MAX, [-2, 3])],
    [4, chance((0.5, -5), (0.25, 7), (0.25, -3)), chance((0.25, 1), (0.5, 8.5), (0.25, 2)), 3],
    [3, chance((0.5, [-4, 6, -5]), (0.25, [1, -3, 2]), (0.25, [8, 7])), 2],
    [[-1, chance((0.25, 6), (0.5, [4, 8, 5]), (0.25, -5)), chance((0.5, -4), (0.5, 1)), 0]],
    [5, chance((0.25, [9, 8]), (0.75, -1)), [chance((0.125, -5), (0.5, -4), (0.375, 6)), 7], 4],
    [[2, chance((0.25, 9), (0.5, 8), (0.25, -6)), chance((0.75, 7), (0.25, 1))], -1],
    [chance((1 / 3, 1), (1 / 7, -2), (11 / 21, 5))],
]
_EXCHANGES: list[Tree] = [
    rated(1, [noisy(rated(6, [noisy(rated(-2, [noisy(rated(7, [noisy(4)]))])), -8])), 9]),
    rated(0, [noisy(rated(3, [noisy(5), noisy(2)])), noisy(rated(1, [noisy(-4), noisy(-6)]))]),
    rated(4, [noisy(rated(2, [noisy(rated(1))])), noisy(rated(7, [noisy(3), noisy(1)])), 8]),
]


def _makers(kind: Kind) -> list[Maker]:
    """With many ties, and with few."""
    takes = kind.takes
    if "bounds" in takes:
        # Values that reach the bounds would bring out more styles than a twin has.
        return [chance_trees(plies, 6.0, HALVINGS) for plies in (3, 4, 4, 5)]
    if kind.dice:
        return [chance_trees(4, 9, depth=3) if "depth" in takes else chance_trees(4, 9)] * 2
    if "quiescence" in takes:
        return [rated_trees(2, spread, leaves=5, quiescence=True) for spread in (4, 20, 20)]
    if "clock" in takes:
        return [rated_trees(4, 20, leaves=16, clock=70)] * 3
    if "depth" in takes and "agents" not in takes:
        return [rated_trees(4, spread, leaves=16) for spread in (3, 20, 20)]
    return [random_trees(5, 3, MAX, leaves=20), random_trees(5, 20, MIN, leaves=20)]


@cache
def probes_of(kind: Kind) -> list[Case]:
    model = dict.fromkeys(kind.takes)
    small = [(nodes, 4) for nodes in _SMALL + _WITH_DICE * kind.dice]
    if "quiescence" in kind.takes:
        small += [(nodes, 0) for nodes in _EXCHANGES] + [([[3, x], 1], 2) for x in _EXCHANGES]
    cases = [
        reflected
        for nodes, depth in small
        for reflected in reflections(planted(model, nodes, depth=depth, clock=120))[::3]
    ]
    for place, make in enumerate(_makers(kind)):
        for made in Corpus(f"twin {place}", 5, make).cases("probes"):
            options = without(made, "tree", "first")
            cases.append(planted(model, made["tree"], made["first"], **options))
    if "bounds" in kind.takes:
        cases = [{**case, "bounds": [-9.5, 10]} for case in cases]
    if "agents" in kind.takes:
        plain = (without(case, "depth") for case in cases if case["first"] == MAX)
        cases = list(map(in_rounds, plain))
    return cases


def with_a_choice(cases: list[Case]) -> list[Case]:
    return [case for case in cases if len(HeldTree(case).choices()) > 1]
