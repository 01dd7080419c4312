"""The tests that students see when marks are published."""

from branchmark.suite import Corpus, number, tags, weight
from branchmark.suite.chance import HALVINGS, ChanceJudge, chance_trees, on_boards, position, tree
from searchlab import MAX, MIN
from searchlab.games.tree import chance, rated, turn

EXPECTIMINIMAX = ChanceJudge("expectiminimax")
EXPECTIMAX = ChanceJudge("expectimax", extra="random_opponent")
LIMITED = ChanceJudge("h_expectiminimax", extra="depth")
STAR1 = ChanceJudge("star1", prunes=True, extra="bounds")

MIXED = Corpus("mixed", 120, chance_trees(5, 20))
RANDOM_OPPONENT = Corpus("random opponent", 100, chance_trees(4, 20, random_opponent=True))
HORIZONS = Corpus("horizons", 120, chance_trees(5, 20, depth=4))
# Efficiency is judged only where the arithmetic is exact.
EXACT = Corpus("exact", 200, chance_trees(5, 12, HALVINGS, bounds=[-8, 14]))
WIN_OR_LOSE = Corpus("win or lose", 80, chance_trees(4, 1, HALVINGS, bounds=[-1, 1]))
ROUNDED = Corpus("rounded", 80, chance_trees(4, 4.0, bounds=[2, 10]))

BILLION = 10**9
CORNERS = [
    tree(nodes, first)
    for first in (MAX, MIN)
    for nodes in (
        0,
        [0],
        [[-7, -2], [-3, -5]],
        [-BILLION],
        [BILLION],
        chance((1.0, -3)),
        chance((0.25, [1, 2]), (0.75, [4, 3])),
        [chance((0.5, BILLION), (0.5, BILLION - 1)), BILLION, BILLION - 1],
        [chance((0.5, -BILLION), (0.5, 1 - BILLION)), -BILLION, 1 - BILLION],
        [chance((0.1, 1), (0.2, 1), (0.7, 0)), 0.3],
        [chance((0.999, 0), (0.001, 1)), 0, 0.002],
        # A bound that is a little too tight picks the wrong one of these.
        [0.0002, chance((0.5, 0.0001), (0.5, 0.0001)), chance((0.5, 0.0003), (0.5, 0.0003))],
        [chance((0.5, 0.0003), (0.5, 0.0003)), chance((0.5, 0.0001), (0.5, 0.0001)), 0.0002],
        [chance(*[(0.1, face) for face in range(10)]), 4, 5],
        [turn(MAX, [turn(MAX, [1, 9]), 2]), turn(MIN, [turn(MIN, [8, 0]), 7])],
        [chance((0.5, chance((0.5, chance((0.5, [1, 2]), (0.5, 4))), (0.5, 8))), (0.5, 16)), 9],
    )
] + [
    tree(nodes, first, numbered=True)
    for first in (MAX, MIN)
    for nodes in ([chance((0.75, 4), (0.25, 0)), 2], [chance((0.25, 4), (0.75, 0)), 2])
]
RANDOM_CORNERS = [{**case, "random_opponent": True} for case in CORNERS]
LIMITED_CORNERS = [{**case, "depth": 50} for case in CORNERS] + [
    tree(nodes, first, depth=depth)
    for first in (MAX, MIN)
    for depth in (0, 1, 2)
    for nodes in (
        -6,
        rated(-1, [4, rated(2, [-3])]),
        rated(5, chance((0.25, 8), (0.75, rated(4)))),
        rated(0, [rated(BILLION - 1), rated(1 - BILLION)]),
    )
]
BOUNDED_CORNERS = [{**case, "bounds": [-BILLION, BILLION]} for case in CORNERS] + [
    tree([chance((0.5, value), (0.5, value)), value], first, bounds=bounds)
    for first in (MAX, MIN)
    for value, bounds in ((0, [0, 1]), (1, [0, 1]), (-5, [-5, -3]), (3, [3, 3]))
]
# The smallest trees that expose each known mistake, so that none depends on the seed.
WITNESSES = [
    tree(nodes[::order], first, bounds=[-10, 10])
    for order in (1, -1)
    for sign, first in ((1, MAX), (-1, MIN))
    for nodes in (
        [sign * 3, chance((0.5, 0), (0.5, sign * 10))],
        [sign * 7, chance((0.5, sign * 2), (0.5, sign * 2))],
        [sign * 5, chance((0.5, [sign * 4, 0, sign * 4]), (0.5, sign * 8))],
        [sign * 8, chance((0.5, [sign * 4, sign * 4]), (0.5, [sign * 4, sign * 4]))],
    )
]

ENDINGS = [
    ("Pig", "MAX 3, MIN 9, 4 at stake for MAX, 3 rolls left"),
    ("Pig", "MAX 96, MIN 91, 5 at stake for MIN, 3 rolls left"),
    ("Pig", "MAX 6, MIN 2, 0 at stake for MIN, rolling, 2 rolls left"),
    ("Backgammon", "X on 4 3 2, O on 4 3 1, X to play 1-2"),
    ("Backgammon", "X on 4 2 0, O on 4 3 2, O to play 1-3"),
    ("Backgammon", "X on 3 3 2, O on 4 2 0, X to roll"),
]
BOARDS = [position(game, text) for game, text in ENDINGS]
RANDOM_BOARDS = [
    position(game, text, random_opponent=True)
    for game, text in [*ENDINGS, ("TicTacToe", "XO./.X./..O"), ("TicTacToe", "XO./.X./...")]
]
BOUNDED_BOARDS = [position(game, text, bounds=[-1, 1]) for game, text in ENDINGS]
LIMITED_BOARDS = [
    position("Pig", "MAX 90, MIN 95, 6 at stake for MAX", depth=4),
    position("Backgammon", "X on 8 8 6, O on 8 8 6, X to play 1-3", depth=3),
    position("Backgammon", "X on 9 5 4, O on 7 3 3, O to roll", depth=3),
    # X cannot come in from the bar, so the only play is the empty one.
    position("Backgammon", "X on 9 5 4, O on 3 1 1, X to play 1-1", depth=3),
]


@number("1.4")
@weight(9)
@tags("expectiminimax", "answer")
def test_expectiminimax_trees(grader):
    """expectiminimax finds the value and a best move in random trees"""
    grader.check(EXPECTIMINIMAX, MIXED)


@number("1.5")
@weight(2)
@tags("expectiminimax", "soundness")
def test_expectiminimax_soundness(grader):
    """expectiminimax reads enough to prove its answer"""
    grader.check(EXPECTIMINIMAX, MIXED)


@number("1.6")
@weight(2)
@tags("expectiminimax", "efficiency")
def test_expectiminimax_efficiency(grader):
    """expectiminimax does not repeat its work"""
    grader.check(EXPECTIMINIMAX, MIXED)


@number("1.7")
@weight(4)
@tags("expectiminimax", "edge")
def test_expectiminimax_corners(grader):
    """expectiminimax handles odd shapes, extreme values and any order of players"""
    grader.check(EXPECTIMINIMAX, CORNERS)


@number("1.8")
@weight(3)
@tags("expectiminimax", "answer")
def test_expectiminimax_boards(grader):
    """expectiminimax plays the ends of Pig and backgammon perfectly"""
    grader.check(on_boards(EXPECTIMINIMAX), BOARDS)


@number("2.3")
@weight(5)
@tags("expectimax", "answer")
def test_expectimax_trees(grader):
    """expectimax finds the value and a best move in random trees"""
    grader.check(EXPECTIMAX, RANDOM_OPPONENT)


@number("2.4")
@weight(1)
@tags("expectimax", "soundness")
def test_expectimax_soundness(grader):
    """expectimax reads enough to prove its answer"""
    grader.check(EXPECTIMAX, RANDOM_OPPONENT)


@number("2.5")
@weight(1)
@tags("expectimax", "efficiency")
def test_expectimax_efficiency(grader):
    """expectimax does not repeat its work"""
    grader.check(EXPECTIMAX, RANDOM_OPPONENT)


@number("2.6")
@weight(2)
@tags("expectimax", "edge")
def test_expectimax_corners(grader):
    """expectimax handles odd shapes, extreme values and any order of players"""
    grader.check(EXPECTIMAX, RANDOM_CORNERS)


@number("2.7")
@weight(2)
@tags("expectimax", "answer")
def test_expectimax_boards(grader):
    """expectimax makes the most of a random opponent in real games"""
    grader.check(on_boards(EXPECTIMAX), RANDOM_BOARDS)


@number("3.3")
@weight(6)
@tags("h_expectiminimax", "answer")
def test_limited_trees(grader):
    """h_expectiminimax finds the value and a best move in random trees"""
    grader.check(LIMITED, HORIZONS)


@number("3.4")
@weight(1)
@tags("h_expectiminimax", "soundness")
def test_limited_soundness(grader):
    """h_expectiminimax reads enough to prove its answer"""
    grader.check(LIMITED, HORIZONS)


@number("3.5")
@weight(1)
@tags("h_expectiminimax", "efficiency")
def test_limited_efficiency(grader):
    """h_expectiminimax does not repeat its work"""
    grader.check(LIMITED, HORIZONS)


@number("3.6")
@weight(2)
@tags("h_expectiminimax", "edge")
def test_limited_corners(grader):
    """h_expectiminimax handles depth 0, spare depth and extreme values"""
    grader.check(LIMITED, LIMITED_CORNERS)


@number("3.7")
@weight(2)
@tags("h_expectiminimax", "answer")
def test_limited_boards(grader):
    """h_expectiminimax looks ahead in Pig and backgammon"""
    grader.check(on_boards(LIMITED), LIMITED_BOARDS)


@number("4.5")
@weight(6)
@tags("star1", "answer")
def test_star1_trees(grader):
    """star1 finds the value and a best move in random trees"""
    grader.check(STAR1, WITNESSES, EXACT, WIN_OR_LOSE, ROUNDED)


@number("4.6")
@weight(4)
@tags("star1", "soundness")
def test_star1_soundness(grader):
    """star1 reads enough to prove its answer"""
    grader.check(STAR1, WITNESSES, EXACT, WIN_OR_LOSE, ROUNDED)


@number("4.7")
@weight(11)
@tags("star1", "efficiency")
def test_star1_efficiency(grader):
    """star1 skips what cannot matter, at chance nodes and beneath them"""
    grader.check(STAR1, WITNESSES, EXACT, WIN_OR_LOSE)


@number("4.8")
@weight(2)
@tags("star1", "edge")
def test_star1_corners(grader):
    """star1 handles odd shapes, extreme values and values at the bounds"""
    grader.check(STAR1, BOUNDED_CORNERS)


@number("4.9")
@weight(2)
@tags("star1", "answer")
def test_star1_boards(grader):
    """star1 plays the ends of Pig and backgammon perfectly"""
    grader.check(on_boards(STAR1), BOUNDED_BOARDS)
