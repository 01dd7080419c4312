"""The tests that students see at once, and get in their kit. Each list starts with its smallest."""

from branchmark.suite import load_reference, number, tags, weight
from branchmark.suite.trees import (
    OddGameJudge,
    PositionJudge,
    RulesJudge,
    TreeJudge,
    both_ways,
    fixed,
    mirrored,
    position,
    random_trees,
    tree,
)
from searchlab import MAX, MIN

MINIMAX = TreeJudge("minimax")
ALPHABETA = TreeJudge("alphabeta", prunes=True)
# The kit holds proofs for tiny trees only. These judge the answers on larger ones.
MINIMAX_ANSWERS = TreeJudge("minimax", proves=False)
ALPHABETA_ANSWERS = TreeJudge("alphabeta", prunes=True, proves=False)
ODD_MINIMAX, ODD_ALPHABETA = OddGameJudge("minimax"), OddGameJudge("alphabeta")
BABY_NIM = RulesJudge("BabyNim", load_reference(__file__).BabyNim)

TREES = [
    tree([[0], [1]]),
    tree([[1], [0]]),
    tree([[1], [1, 0]]),
    tree([[2], [1, 1]]),
    tree([[0], [-1, -1]]),
    tree([[[1], [2, 3]]]),
    tree([[[2, 3], [1]]]),
    tree([[1, 1], [2], [1, 0]]),
    tree([[5, 8], [3, 9], [7, 1]]),
    tree([[[[2]]], [[[1, 1]]]]),
    tree([[[4, 6], [7, 9]], [[1, 2], 5]]),
]
# Each has one kind of cutoff, for a search that goes forwards and one that goes backwards.
CUTOFFS = both_ways(
    tree([[3], [[2], [1]]]),
    tree([[0, [1, 2]]]),
    tree([3, [[[2, 1]]]]),
    tree([[1, [[[2, 3]]]]]),
    tree([4, [[1, [3, 2]]]]),
    tree([[1, [[4, [2, 3]]]]]),
    tree([3, 1, [2, 2]]),
    tree([3, [2, 2], 4]),
    tree([3, [[[[[1, 2]]]]]]),
)
LARGER = [
    *fixed("tied", 10, random_trees(depth=4, spread=2, leaves=10)),
    *fixed("varied", 10, random_trees(depth=5, spread=50)),
]
# Work that is repeated at one ply is multiplied by that of the next.
FORCED = [[[[[0, 1]]]]]
PLAIN = [*TREES, tree(FORCED, most_reads=2)]
PRUNABLE = [*TREES, *CUTOFFS, tree(FORCED, most_reads=6)]
CORNERS = [
    tree(7),
    tree([[-1]]),
    tree([[0], [1]], first=MIN),
    tree([[10_000], [20_000]]),
    tree([[0.5, 0.25], [0.125]]),
    *(tree([[sign * 10**9]], first) for sign, first in ((-1, MAX), (1, MIN))),
    tree([[10**9 - 1], [10**9], [10**9 - 1]]),
    tree([0.003, 0.004, 0.002]),
    *both_ways(tree([3, 1], numbered=True)),
]
LARGER_CORNERS = [
    *fixed("min first", 6, random_trees(depth=4, spread=3, first=MIN, leaves=10)),
    *fixed("fractions", 3, random_trees(depth=4, spread=1.0, leaves=10)),
    *fixed("huge", 3, random_trees(depth=4, spread=10**9, leaves=10)),
]
BOARDS = [
    position("TicTacToe", "XXO/.OO/XOX"),
    position("TicTacToe", "XXO/OX./..O"),
    position("TicTacToe", "X.O/.O./..X"),
]


@number("1.1")
@weight(4)
@tags("minimax", "answer")
def test_minimax_trees(grader):
    """minimax finds the value and a best move in small trees"""
    grader.check(MINIMAX, PLAIN)
    grader.check(MINIMAX_ANSWERS, LARGER)
    grader.check(ODD_MINIMAX, ODD_MINIMAX.ordinary(1))


@number("1.2")
@weight(3)
@tags("minimax", "edge")
def test_minimax_corners(grader):
    """minimax handles a finished game, odd games, MIN to move and a second call"""
    grader.check(MINIMAX, CORNERS)
    grader.check(MINIMAX_ANSWERS, LARGER_CORNERS)
    grader.check(ODD_MINIMAX, ODD_MINIMAX.corners(1))


@number("1.3")
@weight(2)
@tags("minimax", "answer")
def test_minimax_boards(grader):
    """minimax finishes games of tic-tac-toe"""
    grader.check(PositionJudge("minimax"), BOARDS)


@number("1.9")
@weight(1)
@tags("minimax", "efficiency")
def test_minimax_efficiency(grader):
    """minimax does not repeat its work in small trees"""
    grader.check(MINIMAX, PLAIN)


@number("2.1")
@weight(4)
@tags("alphabeta", "answer")
def test_alphabeta_trees(grader):
    """alphabeta finds the value and a best move in small trees"""
    grader.check(ALPHABETA, PRUNABLE)
    grader.check(ALPHABETA_ANSWERS, LARGER)
    grader.check(ODD_ALPHABETA, ODD_ALPHABETA.ordinary(1))


@number("2.2")
@weight(1)
@tags("alphabeta", "soundness")
def test_alphabeta_soundness(grader):
    """alphabeta reads enough of small trees to prove its answer"""
    grader.check(ALPHABETA, PRUNABLE)


@number("2.3")
@weight(5)
@tags("alphabeta", "efficiency")
def test_alphabeta_efficiency(grader):
    """alphabeta skips what cannot matter in small trees"""
    grader.check(ALPHABETA, PRUNABLE)


@number("2.4")
@weight(2.5)
@tags("alphabeta", "edge")
def test_alphabeta_corners(grader):
    """alphabeta handles a finished game, odd games, MIN to move and a second call"""
    grader.check(ALPHABETA, CORNERS)
    grader.check(ALPHABETA_ANSWERS, LARGER_CORNERS)
    grader.check(ODD_ALPHABETA, ODD_ALPHABETA.corners(1))


@number("2.5")
@weight(2)
@tags("alphabeta", "answer")
def test_alphabeta_boards(grader):
    """alphabeta finishes games of tic-tac-toe"""
    grader.check(PositionJudge("alphabeta", prunes=True), BOARDS)


@number("2.14")
@weight(0.5)
@tags("alphabeta", "efficiency", "edge")
def test_alphabeta_efficiency_for_min(grader):
    """alphabeta skips what cannot matter in small trees with MIN to move"""
    grader.check(ALPHABETA, mirrored(CUTOFFS[:6]))


@number("3.1")
@weight(5)
@tags("BabyNim", "answer")
def test_baby_nim(grader):
    """BabyNim follows the rules with a few sticks"""
    games = [
        {"arguments": [sticks], "depth": sticks, "spares_ends": True} for sticks in (2, 3, 4, 5)
    ]
    grader.check(BABY_NIM, games)


@number("3.2")
@weight(1)
@tags("BabyNim", "edge")
def test_baby_nim_illegal_move(grader):
    """BabyNim refuses illegal moves, and handles one stick, a large pile and two games at once"""
    games = [
        {"arguments": [4], "depth": 0, "illegal": [3, 0, -2]},
        {"arguments": [1], "depth": 1, "illegal": [1, 2]},
        {"arguments": [500], "depth": 1},
        {"arguments": [2], "depth": 2, "beside": [5]},
    ]
    grader.check(BABY_NIM, games)
