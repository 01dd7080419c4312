"""The tests that students see when marks are published."""

from branchmark.suite import Corpus, number, tags, weight
from branchmark.suite.chance import (
    HALVINGS,
    ChanceJudge,
    OddGameJudge,
    chance_trees,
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


def ordinary(name, size, make):
    return Corpus(name, size, with_root(MAX, make))


def other_roots(name, size, make):
    return [Corpus(f"{name}, {root}", size, with_root(root, make)) for root in (MIN, CHANCE)]


MIXED = ordinary("mixed", 100, chance_trees(5, 20))
RANDOM_OPPONENT = ordinary("random opponent", 100, chance_trees(4, 20, random_opponent=True))
HORIZONS = ordinary("horizons", 100, chance_trees(5, 20, depth=4))
# Efficiency is judged only where the arithmetic is exact.
EXACT_TREES = chance_trees(5, 12, HALVINGS, bounds=[-8, 14])
EXACT = ordinary("exact", 160, EXACT_TREES)
WIN_OR_LOSE = ordinary("win or lose", 80, chance_trees(4, 1, HALVINGS, bounds=[-1, 1]))
ROUNDED = ordinary("rounded", 80, chance_trees(4, 4.0, bounds=[2, 10]))
EXACT_ROOTS = other_roots("exact", 30, EXACT_TREES)


def huge(**search):
    """Values far enough apart for any fixed margin to show."""
    return Corpus("huge", 16, chance_trees(4, BILLION, HALVINGS, **search))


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
    tree(nodes[::order], bounds=[-10, 10])
    for order in (1, -1)
    for nodes in (
        [3, chance((0.5, 0), (0.5, 10))],
        [7, chance((0.5, 2), (0.5, 2))],
        [5, chance((0.5, [4, 0, 4]), (0.5, 8))],
        [8, chance((0.5, [4, 4]), (0.5, [4, 4]))],
    )
]
MIN_WITNESSES = mirrored(WITNESSES)
WITNESSES += [tree([case["tree"]], bounds=[-10, 10]) for case in MIN_WITNESSES]

ENDINGS = [
    ("Pig", "MAX 3, MIN 9, 4 at stake for MAX, 3 rolls left"),
    ("Backgammon", "X on 4 3 2, O on 4 3 1, X to play 1-2"),
    ("Backgammon", "X on 4 2 0, O on 4 3 2, X to play 1-3"),
]
# MIN or the dice are to act.
CORNER_ENDINGS = [
    ("Pig", "MAX 96, MIN 91, 5 at stake for MIN, 3 rolls left"),
    ("Pig", "MAX 6, MIN 2, 0 at stake for MIN, rolling, 2 rolls left"),
    ("Backgammon", "X on 4 2 0, O on 4 3 2, O to play 1-3"),
    ("Backgammon", "X on 3 3 2, O on 4 2 0, X to roll"),
]
LIMITED_BOARDS = [
    position("Pig", "MAX 90, MIN 95, 6 at stake for MAX", depth=4),
    position("Backgammon", "X on 8 8 6, O on 8 8 6, X to play 1-3", depth=3),
]
LIMITED_CORNER_BOARDS = [
    position("Backgammon", "X on 9 5 4, O on 7 3 3, O to roll", depth=3),
    # X cannot come in from the bar, so the only play is the empty one.
    position("Backgammon", "X on 9 5 4, O on 3 1 1, X to play 1-1", depth=3),
]


def boards(endings, **search):
    return [position(game, text, **search) for game, text in endings]


@number("1.4")
@weight(9)
@tags("expectiminimax", "answer")
def test_expectiminimax_trees(grader):
    """expectiminimax finds the value and a best move in random trees"""
    grader.check(EXPECTIMINIMAX, MIXED)
    grader.check(ODD_EXPECTIMINIMAX, ODD_EXPECTIMINIMAX.ordinary(11))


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
    """expectiminimax handles odd shapes, extreme values, any root and a second call"""
    grader.check(EXPECTIMINIMAX, CORNERS, *other_roots("mixed", 12, chance_trees(4, 20)), huge())
    grader.check(ODD_EXPECTIMINIMAX, ODD_EXPECTIMINIMAX.corners(11))
    grader.check(on_boards(EXPECTIMINIMAX), boards(CORNER_ENDINGS))


@number("1.8")
@weight(3)
@tags("expectiminimax", "answer")
def test_expectiminimax_boards(grader):
    """expectiminimax plays the ends of Pig and backgammon perfectly"""
    grader.check(on_boards(EXPECTIMINIMAX), boards(ENDINGS))


@number("2.3")
@weight(5)
@tags("expectimax", "answer")
def test_expectimax_trees(grader):
    """expectimax finds the value and a best move in random trees"""
    grader.check(EXPECTIMAX, RANDOM_OPPONENT)
    grader.check(ODD_EXPECTIMAX, ODD_EXPECTIMAX.ordinary(11))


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
    """expectimax handles odd shapes, extreme values, any root and a second call"""
    grader.check(
        EXPECTIMAX,
        RANDOM_CORNERS,
        *other_roots("random", 12, chance_trees(4, 20, random_opponent=True)),
        huge(random_opponent=True),
    )
    grader.check(ODD_EXPECTIMAX, ODD_EXPECTIMAX.corners(11))
    grader.check(on_boards(EXPECTIMAX), boards(CORNER_ENDINGS, random_opponent=True))


@number("2.7")
@weight(2)
@tags("expectimax", "answer")
def test_expectimax_boards(grader):
    """expectimax makes the most of a random opponent in real games"""
    grader.check(
        on_boards(EXPECTIMAX),
        boards([*ENDINGS, ("TicTacToe", "XO./.X./..O")], random_opponent=True),
    )


@number("3.3")
@weight(6)
@tags("h_expectiminimax", "answer")
def test_limited_trees(grader):
    """h_expectiminimax finds the value and a best move in random trees"""
    grader.check(LIMITED, HORIZONS)
    grader.check(ODD_LIMITED, ODD_LIMITED.ordinary(11))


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
    """h_expectiminimax handles depth 0, odd shapes, extreme values and a second call"""
    grader.check(
        LIMITED,
        LIMITED_CORNERS,
        *other_roots("horizons", 12, chance_trees(5, 20, depth=4)),
        huge(depth=3),
    )
    grader.check(ODD_LIMITED, ODD_LIMITED.corners(11))
    grader.check(on_boards(LIMITED), LIMITED_CORNER_BOARDS)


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
    grader.check(ODD_STAR1, ODD_STAR1.ordinary(11))


@number("4.6")
@weight(3.5)
@tags("star1", "soundness")
def test_star1_soundness(grader):
    """star1 reads enough to prove its answer"""
    grader.check(STAR1, WITNESSES, EXACT, WIN_OR_LOSE, ROUNDED)


@number("4.7")
@weight(8.5)
@tags("star1", "efficiency")
def test_star1_efficiency(grader):
    """star1 skips what cannot matter, at chance nodes and beneath them"""
    grader.check(STAR1, WITNESSES, EXACT, WIN_OR_LOSE)


@number("4.8")
@weight(4)
@tags("star1", "edge")
def test_star1_corners(grader):
    """star1 handles odd shapes, extreme values, any root and a second call"""
    grader.check(STAR1, BOUNDED_CORNERS, *EXACT_ROOTS, huge(bounds=[-BILLION, BILLION]))
    grader.check(ODD_STAR1, ODD_STAR1.corners(11))
    grader.check(on_boards(STAR1), boards(CORNER_ENDINGS, bounds=[-1, 1]))


@number("4.9")
@weight(2)
@tags("star1", "answer")
def test_star1_boards(grader):
    """star1 plays the ends of Pig and backgammon perfectly"""
    grader.check(on_boards(STAR1), boards(ENDINGS, bounds=[-1, 1]))


@number("4.10")
@weight(1)
@tags("star1", "efficiency", "edge")
def test_star1_efficiency_for_other_roots(grader):
    """star1 skips what cannot matter with MIN or the dice to act"""
    grader.check(STAR1, MIN_WITNESSES, *EXACT_ROOTS)
