"""The tests that students see at once, and get in their kit. None needs the package chess."""

import json
import random
from itertools import product
from math import inf
from pathlib import Path

from branchmark.suite import load_reference, number, tags, weight
from branchmark.suite.evaluations import (
    BoundJudge,
    ExchangeJudge,
    PairJudge,
    RobotsJudge,
    ValueJudge,
    WinnerJudge,
    batch,
    exchange,
    in_turn,
    pairs,
    read_solved,
    swap_colours,
    wander,
)
from searchlab.games import ConnectFour, TicTacToe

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
CROWDED_CHESS = [
    "r1bqk2r/pp3ppp/2n2n2/2bpp3/4P3/2NP1N2/PPP2PPP/R1BQK2R w - -",
    "2kr4/pp3p2/2p2p2/4n3/3P4/1P3N2/P4PPP/R3R1K1 b - -",
    "r3k3/1q3ppp/p7/3b4/8/1P6/1P3P2/2R3K1 w - -",
    "6k1/p4p2/1p4p1/3N4/2P1Q3/8/P4PP1/6K1 b - -",
    "1r4k1/2p2p1p/2p5/4r3/3n4/P7/5P1P/3B2K1 w - -",
    "3qk3/8/p1n5/P3P3/1p1B4/5N2/6PP/R3KR2 b - -",
    "4k3/2p5/8/3p4/3P3p/7P/1R3B2/1Q2K3 w - -",
    "rn2kb2/pp2p3/4p3/7q/8/2N5/PP6/4K3 b - -",
    "4k3/1p6/1P6/P3N3/8/8/2B2B2/R3K3 w - -",
    "2b1k1r1/8/5n2/8/p3p3/p7/4P3/4K3 b - -",
]
ODD_CHESS = [
    "4k3/8/8/8/8/8/8/4K3 w - -",
    "8/8/8/3k4/8/8/P7/4K3 w - -",
    "4k3/7p/8/8/4K3/8/8/8 b - -",
    "4k3/P7/8/8/8/1p6/1p5p/4K3 w - -",
    "7k/6pp/8/8/8/8/QQQ5/NNN1K3 w - -",
    "3R2k1/5ppp/8/8/8/8/8/4K3 b - -",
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

OTHER_WEIGHTS = dict(zip(WEIGHTS, (2, 5, 4, 7.5, 12, -1, 3, 0.375)))
CORNER_EXCHANGES = [
    "black to move",
    "black wins a knight",
    "quiet",
    "mate by capture",
    "stalemate",
    "black mates",
    "en passant",
    "in check",
    "three for three",
    "four for three",
]

reference = load_reference(__file__)
OPEN_LINES = ValueJudge("open_lines", reference.open_lines)
MATERIAL = ValueJudge("material", reference.material)
WEIGHTED = ValueJudge("evaluate_chess", reference.evaluate_chess, lesser=reference.material)


def played(game, games, name):
    """The unfinished positions of some random games, always the same ones."""
    generator = random.Random(name)
    return [
        state
        for _ in range(games)
        for state in wander(game, game.start(), generator, 41)
        if not game.is_end(state)
    ]


def towards(cell, other):
    """The cells that are one step nearer along each axis."""
    (x, y), (to_x, to_y) = cell, other
    return (x + (1 if to_x > x else -1), y), (x, y + (1 if to_y > y else -1))


def rows_of(board):
    return str(board).replace(" ", "").split()[:6]


@number("1.1")
@weight(4)
@tags("open_lines", "answer")
def test_open_lines(grader):
    """open_lines counts the lines in unfinished games"""
    boards = [
        ".../.../...",
        "X../.../...",
        "X../.O./...",
        ".X./.O./...",
        ".O./.X./...",
        "XX./.O./...",
    ]
    later = [["/".join(rows_of(s)) for s in played(TicTacToe(), 4, name)] for name in "ab"]
    batches = [*([board] for board in boards), *later]
    grader.check(OPEN_LINES, [batch("TicTacToe", positions) for positions in batches])


@number("1.2")
@weight(2)
@tags("open_lines", "edge")
def test_open_lines_finished(grader):
    """open_lines knows a win, a loss and a draw"""
    boards = [
        "XXX/OO./...",
        "XX./OOO/X..",
        "XOX/XOO/OXX",
        "OOX/.X./X..",
        "XO./XO./.OX",
        "XOX/OXO/OXX",
    ]
    grader.check(OPEN_LINES, [batch("TicTacToe", [board]) for board in boards])


@number("2.1")
@weight(4)
@tags("Robots", "answer")
def test_robots(grader):
    """Robots follows the rules on small grids"""
    grids = [[2, 1, (1, 1), (2, 1)], [3, 1, (1, 1), (3, 1)], [3, 2, (1, 1), (3, 2)]]
    grids += [[2, 2, (1, 2), (2, 1)], [3, 3, (2, 2), (3, 1)]]
    judge = RobotsJudge("Robots", reference.Robots)
    grader.check(judge, [{"arguments": grid, "depth": 3, "spares_ends": True} for grid in grids])


@number("2.2")
@weight(1.5)
@tags("evaluate_robots", "answer")
def test_evaluate_robots(grader):
    """evaluate_robots rises as the robots come closer, and is the same in a mirror"""
    steps = [
        [((2, 1), (3, 1)), ((1, 1), (3, 1))],
        [((1, 2), (1, 3)), ((1, 1), (1, 3))],
        [((2, 2), (1, 1)), ((3, 2), (1, 1))],
        [((1, 2), (4, 3)), ((1, 1), (4, 3))],
    ]
    cases = [pairs("Robots", "closer", steps)]
    cells = list(product((1, 2, 4, 9, 10), repeat=2))
    for black in (5, 6), (3, 8):
        steps = [
            [(nearer, black), (white, black)] for white in cells for nearer in towards(white, black)
        ]
        cases.append(pairs("Robots", "closer", steps))
    turned = [[(white, (3, 8)), (white[::-1], (8, 3))] for white in cells]
    flipped = [[((x, y), (3, 8)), ((11 - x, y), (8, 8))] for x, y in cells]
    cases.append(pairs("Robots", "equal", turned + flipped))
    grader.check(PairJudge("evaluate_robots"), cases)


@number("3.1")
@weight(3.5)
@tags("evaluate_connect_four", "answer")
def test_connect_four_point_of_view(grader):
    """evaluate_connect_four is positive when X is well ahead and negative when O is, on any turn"""
    judge = WinnerJudge("evaluate_connect_four", CLEAR)
    grader.check(judge, [judge.case(needed=7)])


@number("3.2")
@weight(1.5)
@tags("evaluate_connect_four", "answer")
def test_connect_four_mirror(grader):
    """evaluate_connect_four gives mirror images the same value"""
    images = [("1", "7"), ("2", "6"), ("3", "5"), ("41", "47"), ("112", "776"), ("12234", "76654")]
    images += [
        (columns, "".join(str(8 - int(c)) for c in columns)) for columns, _ in CLEAR + SOLVED
    ]
    grader.check(PairJudge("evaluate_connect_four"), [pairs("ConnectFour", "equal", images)])


@number("3.3")
@weight(4)
@tags("evaluate_connect_four", "answer")
def test_connect_four_solved(grader):
    """evaluate_connect_four names the winner of 58 of 100 solved positions"""
    judge = WinnerJudge("evaluate_connect_four", SOLVED)
    grader.check(judge, [judge.case(needed=58)])


@number("4.1")
@weight(2.5)
@tags("material", "answer")
def test_material(grader):
    """material adds up a few pieces"""
    batches = [*([fen] for fen in CHESS), CROWDED_CHESS, list(map(swap_colours, CROWDED_CHESS))]
    grader.check(MATERIAL, [batch("Chess", fens) for fens in batches])


@number("4.2")
@weight(3)
@tags("evaluate_chess", "answer")
def test_evaluate_chess(grader):
    """evaluate_chess weighs the features of a few pieces"""
    cases = [batch("Chess", [fen], weights=WEIGHTS) for fen in CHESS]
    # One feature at a time, then all together.
    alone = [dict.fromkeys(WEIGHTS, 0) | {name: OTHER_WEIGHTS[name]} for name in WEIGHTS]
    cases += [batch("Chess", CROWDED_CHESS, weights=own) for own in [*alone, WEIGHTS]]
    grader.check(WEIGHTED, cases)


@number("5.1")
@weight(4.5)
@tags("quiescence", "answer")
def test_quiescence(grader):
    """quiescence plays out short exchanges"""
    cases = [exchange(**case) for name, case in EXCHANGES.items() if name not in CORNER_EXCHANGES]
    cases.append(exchange(values=(2, 5, 6, 9, 20), **EXCHANGES["free pawn"]))
    grader.check(ExchangeJudge("quiescence"), cases)


@number("2.7")
@weight(1)
@tags("Robots", "edge")
def test_robots_corners(grader):
    """Robots refuses illegal moves, and handles the end, a tall grid, and a long or second game"""
    illegal = ["up", "down", "left", "right", "wait"]
    cases = [
        {"arguments": [2, 1, (2, 1), (1, 1)], "depth": 2, "illegal": illegal},
        {"arguments": [1, 3, (1, 3), (1, 1)], "depth": 3, "illegal": illegal},
        {"arguments": [12, 15, (11, 15), (12, 1)], "depth": 2, "illegal": illegal},
        {"arguments": [4, 1, (4, 1), (1, 1)], "depth": 12},
        {"arguments": [3, 2, (1, 2), (3, 1)], "depth": 2, "beside": [5, 5, (4, 4), (2, 5)]},
    ]
    grader.check(RobotsJudge("Robots", reference.Robots), cases)


@number("2.8")
@weight(0.5)
@tags("evaluate_robots", "edge")
def test_evaluate_robots_bound(grader):
    """evaluate_robots stays below 100, side by side and far apart"""
    cells = [((5, 5), (5, 6)), ((6, 5), (5, 5)), ((2, 2), (3, 3)), ((10, 1), (1, 10))]
    grader.check(BoundJudge("evaluate_robots"), [batch("Robots", cells, loss=-inf, win=100)])


@number("3.10")
@weight(1)
@tags("evaluate_connect_four", "edge")
def test_connect_four_bound(grader):
    """evaluate_connect_four stays within its bounds, from the empty board to a crowded one"""
    positions = ["", *("/".join(rows_of(state)) for state in played(ConnectFour(), 8, "bounds"))]
    case = batch("ConnectFour", positions, loss=-(10**6), win=10**6)
    grader.check(BoundJudge("evaluate_connect_four"), [case])


@number("4.6")
@weight(0.5)
@tags("material", "edge")
def test_material_corners(grader):
    """material handles bare kings, promoted pieces and a finished game"""
    grader.check(MATERIAL, [batch("Chess", [fen]) for fen in ODD_CHESS])


@number("4.7")
@weight(1)
@tags("evaluate_chess", "edge")
def test_evaluate_chess_corners(grader):
    """evaluate_chess handles odd positions, and the same or other weights in a second call"""
    first, second = (batch("Chess", CHESS[2:3], weights=own) for own in (WEIGHTS, OTHER_WEIGHTS))
    cases = [batch("Chess", [fen], weights=OTHER_WEIGHTS) for fen in ODD_CHESS]
    cases += [batch("Chess", CHESS[2:], weights=WEIGHTS, shares_weights=True)]
    grader.check(WEIGHTED, [*cases, in_turn(first, second), in_turn(second, first)])


@number("5.4")
@weight(1.5)
@tags("quiescence", "edge")
def test_quiescence_corners(grader):
    """quiescence handles Black to move, the end of the game, long exchanges and a second call"""
    cases = [exchange(**EXCHANGES[name]) for name in CORNER_EXCHANGES]
    again = [exchange(values=(pawn, 3, 3, 5, 9), **EXCHANGES["long exchange"]) for pawn in (1, 2)]
    grader.check(ExchangeJudge("quiescence"), [*cases, in_turn(*again)])
