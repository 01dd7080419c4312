"""The tests that students see at once, and get in their kit. Each list starts with its smallest."""

from branchmark.suite import GameModelJudge, load_reference, number, tags, weight
from branchmark.suite.trees import PositionJudge, TreeJudge, position, tree
from searchlab import MIN

MINIMAX = TreeJudge("minimax")
ALPHABETA = TreeJudge("alphabeta", prunes=True)
BABY_NIM = GameModelJudge("BabyNim", load_reference(__file__).BabyNim)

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
CORNERS = [
    tree(7),
    tree([[-1]]),
    tree([[0], [1]], first=MIN),
    tree([[10_000], [20_000]]),
    tree([[0.5, 0.25], [0.125]]),
]
BOARDS = [
    position("TicTacToe", "XXO/.OO/XOX"),
    position("TicTacToe", "XXO/OXO/X.."),
    position("TicTacToe", "X.O/.O./..X"),
]


@number("1.1")
@weight(5)
@tags("minimax", "answer")
def test_minimax_trees(grader):
    """minimax finds the value and a best move in small trees"""
    grader.check(MINIMAX, TREES)


@number("1.2")
@weight(3)
@tags("minimax", "edge")
def test_minimax_corners(grader):
    """minimax handles a finished game, extreme values and MIN to move"""
    grader.check(MINIMAX, CORNERS)


@number("1.3")
@weight(2)
@tags("minimax", "answer")
def test_minimax_boards(grader):
    """minimax finishes games of tic-tac-toe"""
    grader.check(PositionJudge("minimax"), BOARDS)


@number("2.1")
@weight(4)
@tags("alphabeta", "answer")
def test_alphabeta_trees(grader):
    """alphabeta finds the value and a best move in small trees"""
    grader.check(ALPHABETA, TREES)


@number("2.2")
@weight(2)
@tags("alphabeta", "soundness")
def test_alphabeta_soundness(grader):
    """alphabeta reads enough of small trees to prove its answer"""
    grader.check(ALPHABETA, TREES)


@number("2.3")
@weight(5)
@tags("alphabeta", "efficiency")
def test_alphabeta_efficiency(grader):
    """alphabeta skips what cannot matter in small trees"""
    grader.check(ALPHABETA, TREES)


@number("2.4")
@weight(2)
@tags("alphabeta", "edge")
def test_alphabeta_corners(grader):
    """alphabeta handles a finished game, extreme values and MIN to move"""
    grader.check(ALPHABETA, CORNERS)


@number("2.5")
@weight(2)
@tags("alphabeta", "answer")
def test_alphabeta_boards(grader):
    """alphabeta finishes games of tic-tac-toe"""
    grader.check(PositionJudge("alphabeta", prunes=True), BOARDS)


@number("3.1")
@weight(5)
@tags("BabyNim", "answer")
def test_baby_nim(grader):
    """BabyNim follows the rules with a few sticks"""
    grader.check(BABY_NIM, [{"arguments": [sticks], "depth": sticks} for sticks in (2, 3, 4)])


@number("3.2")
@weight(1)
@tags("BabyNim", "edge")
def test_baby_nim_illegal_move(grader):
    """BabyNim refuses to take 3 sticks"""
    grader.check(BABY_NIM, [{"arguments": [4], "depth": 0, "illegal": [3]}])
