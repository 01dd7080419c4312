"""The tests that students see at once, and get in their kit. Each list starts with its smallest."""

from dataclasses import replace

from branchmark.suite import number, tags, weight
from branchmark.suite.chance import (
    HALVINGS,
    ChanceJudge,
    OddGameJudge,
    both_ways,
    chance_trees,
    fixed,
    mirrored,
    on_boards,
    position,
    tree,
    with_root,
)
from searchlab import CHANCE, MAX, MIN
from searchlab.games.tree import chance, rated, turn

EXPECTIMINIMAX = ChanceJudge("expectiminimax")
EXPECTIMAX = ChanceJudge("expectimax", extra="random_opponent")
LIMITED = ChanceJudge("h_expectiminimax", extra="depth")
STAR1 = ChanceJudge("star1", prunes=True, extra="bounds")
ODD_EXPECTIMINIMAX = OddGameJudge("expectiminimax", dice=True)
ODD_EXPECTIMAX = OddGameJudge("expectimax", "random_opponent", dice=True)
ODD_LIMITED = OddGameJudge("h_expectiminimax", "depth", dice=True)
ODD_STAR1 = OddGameJudge("star1", "bounds", dice=True)
BILLION = 10**9


def answers(judge):
    """The kit holds proofs for tiny trees only. This judges the answers on larger ones."""
    return replace(judge, proves=False)


def larger(size, spread, **search):
    return fixed("larger", size, with_root(MAX, chance_trees(4, spread, **search)))


def larger_corners(**search):
    huge = search | ({"bounds": [-BILLION, BILLION]} if "bounds" in search else {})
    return [
        *fixed("min first", 4, with_root(MIN, chance_trees(4, 9, **search))),
        *fixed("chance first", 3, with_root(CHANCE, chance_trees(4, 9, **search))),
        *fixed("huge", 3, chance_trees(3, BILLION, HALVINGS, **huge)),
    ]


def extremes(**search):
    return [
        tree([-BILLION], **search),
        tree([[BILLION]], **search),
        tree([0.0002, chance((0.5, 0.0003), (0.5, 0.0003)), 0.0001], **search),
        tree([chance((0.999, 0), (0.001, 1)), 0], **search),
        *both_ways(tree([3, 1], numbered=True, **search)),
    ]


def repeated(most_reads, **search):
    """Work that is repeated at one ply is multiplied by that of the next."""
    nodes = [chance((1.0, [chance((1.0, [chance((0.5, [0]), (0.5, 1))]))]))]
    return [tree(nodes, most_reads=most_reads, **search)]


TREES = [
    tree([chance((1.0, 1)), chance((0.5, 0), (0.5, 4))]),
    tree([chance((1.0, 3)), chance((0.5, 2), (0.5, 2))]),
    tree([2, chance((0.9, 0), (0.1, 10))]),
    tree([chance((0.25, 1), (0.5, 2), (0.25, 8))]),
    tree([chance((0.75, [2, 6]), (0.25, [10, 12])), chance((0.5, [3]), (0.5, [4, 9]))]),
    tree([turn(MAX, [1, 5]), 3]),
    tree([chance((0.5, chance((0.5, 0), (0.5, 8))), (0.5, turn(MAX, [2, 6]))), 4]),
    tree([chance((1 / 3, 1), (2 / 3, 0)), -1]),
    *repeated(2),
]
CORNERS = [
    tree(7),
    tree(chance((0.5, -1), (0.5, -2))),
    tree([chance((0.5, 0), (0.5, 4)), 1], first=MIN),
    *extremes(),
]
BOARDS = [
    position("Pig", "MAX 0, MIN 4, 5 at stake for MAX, 1 roll left"),
    position("Backgammon", "X on 3 2 0, O on 3 1 0, X to play 1-1"),
    position("Backgammon", "X on 3 3 1, O on 3 3 0, X to play 1-2"),
]
RANDOM_TREES = [
    tree(nodes, random_opponent=True)
    for nodes in (
        [[1], [0, 4]],
        [[3], [2, 2]],
        [[1, 2]],
        [[0, 1, 8], [2]],
        [chance((0.75, [0, 4]), (0.25, [10])), [[1, 3], 4]],
    )
]
RANDOM_TREES += repeated(2, random_opponent=True)
RANDOM_CORNERS = [
    tree(-2, random_opponent=True),
    tree([1, 2], first=MIN, random_opponent=True),
    tree(chance((0.25, [-1, -3]), (0.75, -5)), random_opponent=True),
    *extremes(random_opponent=True),
]
LAYERS = [
    rated(1, chance((0.75, rated(2, [rated(6), rated(7)])), (0.25, rated(10, [rated(-2)])))),
    rated(3, chance((0.5, rated(4, [rated(8)])), (0.5, 1))),
]
LIMITED_TREES = [tree(LAYERS, depth=depth) for depth in (1, 2, 3)] + [tree([3, rated(2)], depth=1)]
LIMITED_TREES += repeated(2, depth=9)
LIMITED_CORNERS = [
    tree(rated(4, [1, 2]), depth=0),
    tree(5, depth=0),
    tree(chance((0.25, rated(4)), (0.75, 8)), depth=1),
    tree(LAYERS, first=MIN, depth=2),
    *extremes(depth=9),
]
BOUNDED = [
    tree(nodes, bounds=[0, 10])
    for nodes in (
        [3, chance((0.5, 0), (0.5, 10))],
        [7, chance((0.5, 2), (0.5, 2))],
        [chance((0.5, 2), (0.5, 2)), 7],
        [[3, chance((0.5, 8), (0.5, 8))]],
        [5, chance((0.5, [4, 0]), (0.5, 8))],
        [8, chance((0.5, [4, 4]), (0.5, [4, 4]))],
        [turn(MAX, [1, 5]), 3],
        [chance((0.5, 6), (0.5, 8)), chance((0.5, [2, 9]), (0.25, 10), (0.25, 1))],
    )
]
# Each has one kind of cutoff, for a search that goes forwards and one that goes backwards.
CUTOFFS = both_ways(
    *(
        tree(nodes, bounds=[-4, 8])
        for nodes in (
            [3, [1, 2]],
            [[1, [2, 3]]],
            [5, chance((0.5, 1), (0.5, 1))],
            [[-1, chance((0.5, 3), (0.5, 3))]],
            [5, chance((0.5, [1, 1]), (0.5, 8))],
            [[-1, chance((0.5, [3, 3]), (0.5, -4))]],
            [6, chance((0.5, 5), (0.25, 5), (0.25, 5))],
            [6, chance((0.5, chance((0.5, -1), (0.5, -1))), (0.5, 8))],
            [5, [[chance((0.5, 1), (0.5, 1))]]],
        )
    )
)
BOUNDED += [*CUTOFFS, *repeated(6, bounds=[-1, 2])]
LARGER_BOUNDED = [
    *larger(10, 12, odds=HALVINGS, bounds=[-8, 14]),
    *larger(6, 1, odds=HALVINGS, bounds=[-1, 1]),
    *larger(8, 4.0, bounds=[2, 10]),
]
BOUNDED_CORNERS = [
    tree(1, bounds=[-1, 1]),
    tree([-1, -1], bounds=[-1, 1]),
    tree(chance((0.5, -1), (0.5, 0)), bounds=[-1, 1]),
    tree([-4, chance((0.5, -2), (0.5, -8))], first=MIN, bounds=[-8, -2]),
    tree([chance((0.5, 2), (0.5, 2)), 2], bounds=[2, 2]),
    *extremes(bounds=[-BILLION, BILLION]),
]


@number("1.1")
@weight(4)
@tags("expectiminimax", "answer")
def test_expectiminimax_trees(grader):
    """expectiminimax finds the value and a best move in small trees"""
    grader.check(EXPECTIMINIMAX, TREES)
    grader.check(answers(EXPECTIMINIMAX), larger(16, 20))
    grader.check(ODD_EXPECTIMINIMAX, ODD_EXPECTIMINIMAX.ordinary(1))


@number("1.2")
@weight(3)
@tags("expectiminimax", "edge")
def test_expectiminimax_corners(grader):
    """expectiminimax handles odd games, extreme values, any player at the root and a second call"""
    grader.check(EXPECTIMINIMAX, CORNERS)
    grader.check(answers(EXPECTIMINIMAX), larger_corners())
    grader.check(ODD_EXPECTIMINIMAX, ODD_EXPECTIMINIMAX.corners(1))


@number("1.3")
@weight(2)
@tags("expectiminimax", "answer")
def test_expectiminimax_boards(grader):
    """expectiminimax finishes games of Pig and backgammon"""
    grader.check(on_boards(EXPECTIMINIMAX), BOARDS)


@number("1.9")
@weight(1)
@tags("expectiminimax", "efficiency")
def test_expectiminimax_efficiency(grader):
    """expectiminimax does not repeat its work in small trees"""
    grader.check(EXPECTIMINIMAX, TREES)


@number("2.1")
@weight(3.5)
@tags("expectimax", "answer")
def test_expectimax_trees(grader):
    """expectimax finds the value and a best move in small trees"""
    grader.check(EXPECTIMAX, RANDOM_TREES)
    grader.check(answers(EXPECTIMAX), larger(16, 20, random_opponent=True))
    grader.check(ODD_EXPECTIMAX, ODD_EXPECTIMAX.ordinary(1))


@number("2.2")
@weight(2)
@tags("expectimax", "edge")
def test_expectimax_corners(grader):
    """expectimax returns no move unless MAX is to choose, and handles odd games"""
    grader.check(EXPECTIMAX, RANDOM_CORNERS)
    grader.check(answers(EXPECTIMAX), larger_corners(random_opponent=True))
    grader.check(ODD_EXPECTIMAX, ODD_EXPECTIMAX.corners(1))


@number("2.8")
@weight(0.5)
@tags("expectimax", "efficiency")
def test_expectimax_efficiency(grader):
    """expectimax does not repeat its work in small trees"""
    grader.check(EXPECTIMAX, RANDOM_TREES)


@number("3.1")
@weight(3.5)
@tags("h_expectiminimax", "answer")
def test_limited_trees(grader):
    """h_expectiminimax stops at the right depth in a small tree"""
    grader.check(LIMITED, LIMITED_TREES)
    grader.check(answers(LIMITED), larger(16, 20, depth=4))
    grader.check(ODD_LIMITED, ODD_LIMITED.ordinary(1))


@number("3.2")
@weight(2)
@tags("h_expectiminimax", "edge")
def test_limited_corners(grader):
    """h_expectiminimax handles depth 0, odd games, any player at the root and a second call"""
    grader.check(LIMITED, LIMITED_CORNERS)
    grader.check(answers(LIMITED), larger_corners(depth=3))
    grader.check(ODD_LIMITED, ODD_LIMITED.corners(1))


@number("3.8")
@weight(0.5)
@tags("h_expectiminimax", "efficiency")
def test_limited_efficiency(grader):
    """h_expectiminimax does not repeat its work in small trees"""
    grader.check(LIMITED, LIMITED_TREES)


@number("4.1")
@weight(3)
@tags("star1", "answer")
def test_star1_trees(grader):
    """star1 finds the value and a best move in small trees"""
    grader.check(STAR1, BOUNDED)
    grader.check(answers(STAR1), LARGER_BOUNDED)
    grader.check(ODD_STAR1, ODD_STAR1.ordinary(1))


@number("4.2")
@weight(1)
@tags("star1", "soundness")
def test_star1_soundness(grader):
    """star1 reads enough of small trees to prove its answer"""
    grader.check(STAR1, BOUNDED)


@number("4.3")
@weight(3.5)
@tags("star1", "efficiency")
def test_star1_efficiency(grader):
    """star1 skips what cannot matter in small trees"""
    grader.check(STAR1, BOUNDED)


@number("4.4")
@weight(2)
@tags("star1", "edge")
def test_star1_corners(grader):
    """star1 handles odd games, extreme values, any player at the root and a second call"""
    grader.check(STAR1, BOUNDED_CORNERS)
    grader.check(answers(STAR1), larger_corners(bounds=[-7, 9]))
    grader.check(ODD_STAR1, ODD_STAR1.corners(1))


@number("4.11")
@weight(0.5)
@tags("star1", "efficiency", "edge")
def test_star1_efficiency_for_min(grader):
    """star1 skips what cannot matter in small trees with MIN to move"""
    grader.check(STAR1, mirrored(CUTOFFS[:10]))
