"""The tests that students see at once, and get in their kit. Each list starts with its smallest."""

from branchmark.suite import number, tags, weight
from branchmark.suite.chance import ChanceJudge, on_boards, position, tree
from searchlab import MAX, MIN
from searchlab.games.tree import chance, rated, turn

EXPECTIMINIMAX = ChanceJudge("expectiminimax")
EXPECTIMAX = ChanceJudge("expectimax", extra="random_opponent")
LIMITED = ChanceJudge("h_expectiminimax", extra="depth")
STAR1 = ChanceJudge("star1", prunes=True, extra="bounds")

TREES = [
    tree([chance((1.0, 1)), chance((0.5, 0), (0.5, 4))]),
    tree([chance((1.0, 3)), chance((0.5, 2), (0.5, 2))]),
    tree([2, chance((0.9, 0), (0.1, 10))]),
    tree([chance((0.25, 1), (0.5, 2), (0.25, 8))]),
    tree([chance((0.75, [2, 6]), (0.25, [10, 12])), chance((0.5, [3]), (0.5, [4, 9]))]),
]
CORNERS = [
    tree(7),
    tree(chance((0.5, -1), (0.5, -2))),
    tree([chance((0.5, 0), (0.5, 4)), 1], first=MIN),
    tree([turn(MAX, [1, 5]), 3]),
    tree([chance((0.5, chance((0.5, 0), (0.5, 8))), (0.5, turn(MAX, [2, 6]))), 4]),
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
RANDOM_CORNERS = [
    tree(-2, random_opponent=True),
    tree([1, 2], first=MIN, random_opponent=True),
    tree(chance((0.25, [-1, -3]), (0.75, -5)), random_opponent=True),
]
LAYERS = [
    rated(1, chance((0.75, rated(2, [rated(6), rated(7)])), (0.25, rated(10, [rated(-2)])))),
    rated(3, chance((0.5, rated(4, [rated(8)])), (0.5, 1))),
]
LIMITED_TREES = [tree(LAYERS, depth=depth) for depth in (1, 2, 3)]
LIMITED_CORNERS = [
    tree(rated(4, [1, 2]), depth=0),
    tree(5, depth=0),
    tree([3, rated(2)], depth=1),
    tree(chance((0.25, rated(4)), (0.75, 8)), depth=1),
    tree(LAYERS, first=MIN, depth=2),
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
        [chance((0.5, 6), (0.5, 8)), chance((0.5, [2, 9]), (0.25, 10), (0.25, 1))],
    )
]
BOUNDED_CORNERS = [
    tree(1, bounds=[-1, 1]),
    tree([-1, -1], bounds=[-1, 1]),
    tree(chance((0.5, -1), (0.5, 0)), bounds=[-1, 1]),
    tree([-4, chance((0.5, -2), (0.5, -8))], first=MIN, bounds=[-8, -2]),
    tree([turn(MAX, [1, 5]), 3], bounds=[0, 5]),
]


@number("1.1")
@weight(5)
@tags("expectiminimax", "answer")
def test_expectiminimax_trees(grader):
    """expectiminimax finds the value and a best move in small trees"""
    grader.check(EXPECTIMINIMAX, TREES)


@number("1.2")
@weight(3)
@tags("expectiminimax", "edge")
def test_expectiminimax_corners(grader):
    """expectiminimax handles any order of players"""
    grader.check(EXPECTIMINIMAX, CORNERS)


@number("1.3")
@weight(2)
@tags("expectiminimax", "answer")
def test_expectiminimax_boards(grader):
    """expectiminimax finishes games of Pig and backgammon"""
    grader.check(on_boards(EXPECTIMINIMAX), BOARDS)


@number("2.1")
@weight(4)
@tags("expectimax", "answer")
def test_expectimax_trees(grader):
    """expectimax finds the value and a best move in small trees"""
    grader.check(EXPECTIMAX, RANDOM_TREES)


@number("2.2")
@weight(2)
@tags("expectimax", "edge")
def test_expectimax_corners(grader):
    """expectimax returns no move unless MAX is to choose"""
    grader.check(EXPECTIMAX, RANDOM_CORNERS)


@number("3.1")
@weight(4)
@tags("h_expectiminimax", "answer")
def test_limited_trees(grader):
    """h_expectiminimax stops at the right depth in a small tree"""
    grader.check(LIMITED, LIMITED_TREES)


@number("3.2")
@weight(2)
@tags("h_expectiminimax", "edge")
def test_limited_corners(grader):
    """h_expectiminimax handles depth 0, finished games and a chance node at the root"""
    grader.check(LIMITED, LIMITED_CORNERS)


@number("4.1")
@weight(3)
@tags("star1", "answer")
def test_star1_trees(grader):
    """star1 finds the value and a best move in small trees"""
    grader.check(STAR1, BOUNDED)


@number("4.2")
@weight(2)
@tags("star1", "soundness")
def test_star1_soundness(grader):
    """star1 reads enough of small trees to prove its answer"""
    grader.check(STAR1, BOUNDED)


@number("4.3")
@weight(4)
@tags("star1", "efficiency")
def test_star1_efficiency(grader):
    """star1 skips what cannot matter in small trees"""
    grader.check(STAR1, BOUNDED)


@number("4.4")
@weight(1)
@tags("star1", "edge")
def test_star1_corners(grader):
    """star1 handles any order of players, and values at the bounds"""
    grader.check(STAR1, BOUNDED_CORNERS)
