"""The tests that students see when marks are published."""

from math import inf

from branchmark.suite import Corpus, load_reference, number, tags, weight
from branchmark.suite.trees import (
    OddGameJudge,
    PositionJudge,
    RulesJudge,
    TreeJudge,
    fixed,
    position,
    random_trees,
    tree,
)
from searchlab import MAX, MIN

MINIMAX = TreeJudge("minimax")
ALPHABETA = TreeJudge("alphabeta", prunes=True)
ODD_MINIMAX, ODD_ALPHABETA = OddGameJudge("minimax"), OddGameJudge("alphabeta")
BABY_NIM = RulesJudge("BabyNim", load_reference(__file__).BabyNim)

FULL = Corpus("full", 110, random_trees(depth=5, spread=20, leaves=10))
VARIED = Corpus("varied", 220, random_trees(depth=5, spread=50))
TIED = Corpus("tied", 180, random_trees(depth=4, spread=2, leaves=10))
MIN_FIRST = Corpus("min first", 40, random_trees(depth=5, spread=4, first=MIN))
FRACTIONS = Corpus("fractions", 16, random_trees(depth=4, spread=1.0))
# Values far enough apart for any fixed margin to show.
HUGE = Corpus("huge", 12, random_trees(depth=4, spread=10**9))
# So much can be skipped in these that searching nodes twice cannot hide a lack of pruning.
LARGE = fixed("large", 2, random_trees(depth=5, spread=50, leaves=100))

# The smallest trees that expose each known mistake, so that none depends on the seed.
WITNESSES = [
    tree([[1], [0]]),
    tree([[1], [1, 0]]),
    tree([[1], [0, 0]]),
    tree([[0], [-1, -1]]),
    tree([1, [[0], 0]]),
    tree([[[0], [1, 1]]]),
    tree([[[[0]]], [[[-1, -1]]]]),
    tree([[[[[0]]], [[[1, 1]]]]]),
    tree([[0, 1], [1], [0, 1]]),
]
BILLION = 10**9
CORNERS = [
    tree(nodes, first)
    for first in (MAX, MIN)
    for nodes in (
        0,
        -3,
        [0],
        [[-1]],
        [[-7, -2], [-3, -5]],
        [BILLION],
        [-BILLION],
        [[BILLION - 1], [BILLION], [BILLION - 1]],
        [[1 - BILLION], [-BILLION], [1 - BILLION]],
        [[0.1 + 0.2], [0.3]],
        [[0.001], [0.002], [0.001]],
        [3, [1, [9, 2]], 4],
    )
] + [
    tree(nodes, first, numbered=True)
    for first in (MAX, MIN)
    for nodes in ([2, 1], [1, 2], [[2, 3], [1, 4]])
]
INFINITE = [tree([[-inf], [-inf]]), tree([[inf], [inf]], MIN), tree([[1, inf], [inf]])]
INFINITE_ADVICE = (
    "when every move is infinitely bad, your search does not return one of them. Later"
    " assignments may score a win as infinity, so let the first move stand until one beats it."
)
BOARDS = [
    position("TicTacToe", "XO./.X./..O"),
    position("TicTacToe", "X.O/.O./X.."),
    position("TicTacToe", ".X./O.X/..O"),
    position("ConnectFour", "7235537772337271554423264213615446"),
    position("ConnectFour", "4257146671516176572466112275445324"),
]
CORNER_BOARDS = [
    position("TicTacToe", "XXX/OO./..."),
    position("TicTacToe", "XO./.X./X.O"),
    position("ConnectFour", "122741451357746112576466767612235"),
]


@number("1.4")
@weight(8)
@tags("minimax", "answer")
def test_minimax_trees(grader):
    """minimax finds the value and a best move in random trees"""
    grader.check(MINIMAX, WITNESSES, FULL)
    grader.check(ODD_MINIMAX, ODD_MINIMAX.ordinary(11))


@number("1.5")
@weight(2)
@tags("minimax", "soundness")
def test_minimax_soundness(grader):
    """minimax reads enough to prove its answer"""
    grader.check(MINIMAX, WITNESSES, FULL)


@number("1.6")
@weight(3)
@tags("minimax", "efficiency")
def test_minimax_efficiency(grader):
    """minimax does not repeat its work"""
    grader.check(MINIMAX, FULL)


@number("1.7")
@weight(4)
@tags("minimax", "edge")
def test_minimax_corners(grader):
    """minimax handles odd shapes, extreme values, MIN to move and a second call"""
    grader.check(MINIMAX, CORNERS, MIN_FIRST, FRACTIONS, HUGE)
    grader.check(ODD_MINIMAX, ODD_MINIMAX.corners(11))
    grader.check(PositionJudge("minimax"), CORNER_BOARDS)
    grader.advise(MINIMAX, INFINITE, INFINITE_ADVICE)


@number("1.8")
@weight(3)
@tags("minimax", "answer")
def test_minimax_boards(grader):
    """minimax plays tic-tac-toe and Connect Four perfectly"""
    grader.check(PositionJudge("minimax"), BOARDS)


@number("2.6")
@weight(7)
@tags("alphabeta", "answer")
def test_alphabeta_trees(grader):
    """alphabeta finds the value and a best move in random trees"""
    grader.check(ALPHABETA, VARIED)
    grader.check(ODD_ALPHABETA, ODD_ALPHABETA.ordinary(11))


@number("2.7")
@weight(5)
@tags("alphabeta", "answer")
def test_alphabeta_ties(grader):
    """alphabeta finds a best move when many values tie"""
    grader.check(ALPHABETA, WITNESSES, TIED)


@number("2.8")
@weight(6)
@tags("alphabeta", "soundness")
def test_alphabeta_soundness(grader):
    """alphabeta reads enough to prove its answer"""
    grader.check(ALPHABETA, WITNESSES, VARIED, TIED)


@number("2.9")
@weight(11)
@tags("alphabeta", "efficiency")
def test_alphabeta_efficiency(grader):
    """alphabeta skips what cannot matter, at every depth"""
    grader.check(ALPHABETA, WITNESSES, VARIED, TIED, LARGE)


@number("2.10")
@weight(1)
@tags("alphabeta", "soundness", "edge")
def test_alphabeta_soundness_for_min(grader):
    """alphabeta proves its answer with MIN to move"""
    grader.check(ALPHABETA, MIN_FIRST)


@number("2.11")
@weight(2)
@tags("alphabeta", "efficiency", "edge")
def test_alphabeta_efficiency_for_min(grader):
    """alphabeta skips what cannot matter with MIN to move"""
    grader.check(ALPHABETA, MIN_FIRST)


@number("2.12")
@weight(5)
@tags("alphabeta", "edge")
def test_alphabeta_corners(grader):
    """alphabeta handles odd shapes, extreme values, MIN to move and a second call"""
    grader.check(ALPHABETA, CORNERS, MIN_FIRST, FRACTIONS, HUGE)
    grader.check(ODD_ALPHABETA, ODD_ALPHABETA.corners(11))
    grader.check(PositionJudge("alphabeta", prunes=True), CORNER_BOARDS)
    grader.advise(ALPHABETA, INFINITE, INFINITE_ADVICE)


@number("2.13")
@weight(3)
@tags("alphabeta", "answer")
def test_alphabeta_boards(grader):
    """alphabeta plays tic-tac-toe and Connect Four perfectly"""
    grader.check(PositionJudge("alphabeta", prunes=True), BOARDS)


@number("3.3")
@weight(6)
@tags("BabyNim", "answer")
def test_baby_nim(grader):
    """BabyNim follows the rules in every game of up to 8 sticks"""
    games = [
        {"arguments": [sticks], "depth": sticks, "spares_ends": True} for sticks in range(2, 9)
    ]
    grader.check(BABY_NIM, games)


@number("3.4")
@weight(3)
@tags("BabyNim", "edge")
def test_baby_nim_corners(grader):
    """BabyNim handles one stick, a large pile and two games at once, and refuses illegal moves"""
    illegal = [-1, 0, 1, 2, 3]
    grader.check(
        BABY_NIM,
        [{"arguments": [sticks], "depth": 3, "illegal": illegal} for sticks in (1, 3, 1000)],
        [{"arguments": [3], "depth": 3, "beside": [6]}],
    )
