"""The tests that students see at once, and get in their kit. None needs the package chess."""

import json
from pathlib import Path

from branchmark.suite import GameModelJudge, load_reference, number, tags, weight
from branchmark.suite.evaluations import (
    ExchangeJudge,
    PairJudge,
    ValueJudge,
    WinnerJudge,
    batch,
    exchange,
    pairs,
    read_solved,
)

DATA = Path(__file__).with_name("data")
EXCHANGES = json.loads((DATA / "exchanges.json").read_bytes())["cases"]
SOLVED, _ = read_solved(DATA / "connect_four.txt")
# Solved positions in which the winner also leads by every usual measure.
CLEAR = (
    ("1332774565471274264737", "X"),
    ("411512315652156452224147", "X"),
    ("1132253227334345444242567", "X"),
    ("27254622614757764456466", "X"),
    ("773224441427631442116177", "O"),
    ("27557413636654277612", "O"),
    ("5567644411662231555461167", "O"),
    ("247764364127222414112", "O"),
)
CHESS = [
    "4k3/8/8/8/8/8/P7/4K3 w - -",
    "4k3/8/8/8/8/8/P7/4K3 b - -",
    "4k3/8/4p3/3p4/8/8/8/3QK3 w - -",
    "1n2k2r/8/8/8/4B3/8/8/4K3 b - -",
    "4k3/6p1/6p1/8/2P5/2P5/2P5/4K3 w - -",
]
WEIGHTS = {
    "P": 1,
    "N": 3,
    "B": 3.5,
    "R": 5,
    "Q": 9,
    "centre": 0.25,
    "doubled": -0.5,
    "advance": 0.1,
}

reference = load_reference(__file__)


@number("1.1")
@weight(4)
@tags("open_lines", "answer")
def test_open_lines(grader):
    """open_lines counts the lines early in a game"""
    boards = [
        ".../.../...",
        "X../.../...",
        "X../.O./...",
        ".X./.O./...",
        ".O./.X./...",
        "XX./.O./...",
    ]
    judge = ValueJudge("open_lines", reference.open_lines)
    grader.check(judge, [batch("TicTacToe", [board]) for board in boards])


@number("1.2")
@weight(2)
@tags("open_lines", "edge")
def test_open_lines_finished(grader):
    """open_lines knows a win, a loss and a draw"""
    boards = ["XXX/OO./...", "XX./OOO/X..", "XOX/XOO/OXX"]
    judge = ValueJudge("open_lines", reference.open_lines)
    grader.check(judge, [batch("TicTacToe", [board]) for board in boards])


@number("2.1")
@weight(5)
@tags("Robots", "answer")
def test_robots(grader):
    """Robots follows the rules on small grids"""
    grids = [[2, 1, (1, 1), (2, 1)], [3, 1, (1, 1), (3, 1)], [3, 2, (1, 1), (3, 2)]]
    judge = GameModelJudge("Robots", reference.Robots)
    grader.check(judge, [{"arguments": grid, "depth": 3} for grid in grids])


@number("2.2")
@weight(2)
@tags("evaluate_robots", "answer")
def test_evaluate_robots(grader):
    """evaluate_robots rises as the robots come closer"""
    steps = [
        [((2, 1), (3, 1)), ((1, 1), (3, 1))],
        [((1, 2), (1, 3)), ((1, 1), (1, 3))],
        [((2, 2), (1, 1)), ((3, 2), (1, 1))],
        [((1, 2), (4, 3)), ((1, 1), (4, 3))],
    ]
    grader.check(PairJudge("evaluate_robots"), [pairs("Robots", "closer", steps)])


@number("3.1")
@weight(4)
@tags("evaluate_connect_four", "answer")
def test_connect_four_point_of_view(grader):
    """evaluate_connect_four is positive when X is well ahead and negative when O is, on any turn"""
    judge = WinnerJudge("evaluate_connect_four", CLEAR)
    grader.check(judge, [judge.case(needed=7)])


@number("3.2")
@weight(2)
@tags("evaluate_connect_four", "answer")
def test_connect_four_mirror(grader):
    """evaluate_connect_four gives mirror images the same value"""
    images = [("1", "7"), ("2", "6"), ("3", "5"), ("41", "47"), ("112", "776"), ("12234", "76654")]
    images += [(columns, "".join(str(8 - int(c)) for c in columns)) for columns, _ in CLEAR]
    grader.check(PairJudge("evaluate_connect_four"), [pairs("ConnectFour", "equal", images)])


@number("3.3")
@weight(4)
@tags("evaluate_connect_four", "answer")
def test_connect_four_solved(grader):
    """evaluate_connect_four names the winner of 58 of 100 solved positions"""
    judge = WinnerJudge("evaluate_connect_four", SOLVED)
    grader.check(judge, [judge.case(needed=58)])


@number("4.1")
@weight(3)
@tags("material", "answer")
def test_material(grader):
    """material adds up a few pieces"""
    judge = ValueJudge("material", reference.material)
    grader.check(judge, [batch("Chess", [fen]) for fen in CHESS])


@number("4.2")
@weight(4)
@tags("evaluate_chess", "answer")
def test_evaluate_chess(grader):
    """evaluate_chess weighs the features of a few pieces"""
    judge = ValueJudge("evaluate_chess", reference.evaluate_chess)
    grader.check(judge, [batch("Chess", [fen], weights=WEIGHTS) for fen in CHESS])


@number("5.1")
@weight(6)
@tags("quiescence", "answer")
def test_quiescence(grader):
    """quiescence plays out short exchanges"""
    cases = [exchange(**case) for case in EXCHANGES.values()]
    cases.append(exchange(values=(2, 5, 6, 9, 20), **EXCHANGES["free pawn"]))
    grader.check(ExchangeJudge("quiescence"), cases)
