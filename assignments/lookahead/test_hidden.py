"""The tests that students see when marks are published."""

from branchmark.suite import Corpus, number, tags, weight
from branchmark.suite.lookahead import (
    GraphJudge,
    HorizonJudge,
    OddGameJudge,
    TimedJudge,
    both_ways,
    corridor,
    detours,
    exchange,
    fixed,
    graph,
    hinted_trees,
    mirrored,
    on_boards,
    position,
    random_diamonds,
    random_graphs,
    rated_trees,
    reflections,
    tree,
    with_root,
)
from searchlab import MAX, MIN
from searchlab.games.tree import noisy, rated

MINIMAX = HorizonJudge("h_minimax")
ALPHABETA = HorizonJudge("h_alphabeta", prunes=True)
DEEPENING = TimedJudge("iterative_deepening")
QUIESCENCE = HorizonJudge("quiescence_search", prunes=True, extra="quiescence")
ORDERED = HorizonJudge("ordered_alphabeta", prunes=True, extra="hints")
TABLE = GraphJudge("transposition_search")
ODD_MINIMAX = OddGameJudge("h_minimax", "depth")
ODD_ALPHABETA = OddGameJudge("h_alphabeta", "depth")
ODD_DEEPENING = OddGameJudge("iterative_deepening", "clock")
ODD_QUIESCENCE = OddGameJudge("quiescence_search", "quiescence")
ODD_ORDERED = OddGameJudge("ordered_alphabeta", "hints")
ODD_TABLE = OddGameJudge("transposition_search", "depth")


def ordinary(name, size, make):
    return Corpus(name, size, with_root(MAX, make))


def min_first(size, make):
    return Corpus("min first", size, with_root(MIN, make))


def far_apart(depth, **search):
    """Trees with fractions, and with values far enough apart for any fixed margin to show."""
    return [
        Corpus(f"spread {spread}", size, rated_trees(depth, spread, **search))
        for spread, size in ((1.0, 10), (10**9, 24))
    ]


NOISY_TREES = rated_trees(depth=2, spread=9, leaves=5, quiescence=True)
TIMED_TREES = rated_trees(depth=5, spread=30, leaves=50, clock=90)
PERFECT_TREES = hinted_trees([(2, 3), (2, 5), (2, 6), (3, 3), (3, 4), (5, 2)])
LAYERED_GRAPHS = random_graphs(depth=4, states=6, width=3, spread=20)

FULL = ordinary("full", 80, rated_trees(depth=4, spread=20, leaves=8))
VARIED = ordinary("varied", 120, rated_trees(depth=5, spread=30))
TIED = ordinary("tied", 70, rated_trees(depth=4, spread=2, leaves=10))
TIMED = ordinary("timed", 70, TIMED_TREES)
NOISY = ordinary("noisy", 130, NOISY_TREES)
PERFECT = ordinary("perfect", 16, PERFECT_TREES)
MISLED = ordinary("misled", 80, rated_trees(depth=4, spread=4, hints="rough"))
LAYERED = ordinary("layered", 100, LAYERED_GRAPHS)
TANGLED = ordinary("tangled", 60, random_graphs(depth=5, states=2, width=2, spread=9, jumps=0.3))
DIAMONDS = ordinary("diamonds", 4, random_diamonds)
# So much can be skipped in these that searching nodes twice cannot hide a lack of pruning.
LARGE = fixed("large", 3, with_root(MAX, rated_trees(depth=5, spread=50, leaves=120)))

MIN_VARIED = min_first(30, rated_trees(depth=5, spread=6))
MIN_NOISY = min_first(30, NOISY_TREES)
MIN_PERFECT = min_first(6, PERFECT_TREES)
MIN_MISLED = min_first(20, rated_trees(depth=4, spread=4, hints="rough"))

# The smallest trees that expose each known mistake, so that none depends on the seed.
WITNESSES = [
    tree([[rated(1)], [rated(0)]], depth=2),
    tree([[rated(1)], [rated(1), rated(0)]], depth=2),
    tree([[rated(0)], [rated(-1), rated(-1)]], depth=2),
    tree([[[rated(0)], [rated(1), rated(1)]]], depth=3),
    tree([[[[rated(0)]]], [[[rated(-1), rated(-1)]]]], depth=4),
    tree([[[[[rated(0)]]], [[[rated(1), rated(1)]]]]], depth=5),
]
BILLION = 10**9
CORNERS = [
    tree(nodes, first, depth=depth)
    for first in (MAX, MIN)
    for nodes, depth in (
        (-3, 0),
        (4, 2),
        (rated(0, [5]), 0),
        (rated(-2.5, [5]), 0),
        ([-1, rated(-2, [9])], 1),
        ([[-7, -2], [-3, -5]], 50),
        ([BILLION], 1),
        ([-BILLION], 1),
        ([rated(BILLION - 1), BILLION, rated(BILLION - 1)], 1),
        ([rated(1 - BILLION), -BILLION, rated(1 - BILLION)], 1),
        ([rated(0.001), rated(0.002), rated(0.1 + 0.2), rated(0.3)], 1),
        ([rated(0.2), rated(0.4), rated(0.1), rated(0.3)], 1),
        ([[[[[[[[[[[[rated(1, [7]), rated(2, [7])]]]]]]]]]]], 0], 12),
    )
] + [
    case
    for oddity in ("numbered", "same_hash")
    for case in reflections(tree([[2], [1]], depth=2, **{oddity: True}))
]
TIMED_CORNERS = [
    {**{key: case[key] for key in case if key != "depth"}, "clock": clock}
    for case in CORNERS
    for clock in (15, 60)
]
# Time for depth 1 only, and time for a great many depths.
CLOCK_EXTREMES = [
    *reflections(tree([rated(1, [7] * 12), rated(2, [6] * 12)], clock=12)),
    corridor(9, MIN),
    corridor(33),
]
EXCHANGE = rated(0, [rated(-99), noisy(rated(9, [noisy(rated(1, [noisy(rated(7, [noisy(4)]))]))]))])
NOISY_CORNERS = [{**case, "quiescence": True} for case in CORNERS] + [
    tree(nodes, first, depth=depth, quiescence=True)
    for first in (MAX, MIN)
    for nodes, depth in ((EXCHANGE, 0), ([EXCHANGE], 1), ([noisy([noisy(EXCHANGE), 6])], 2))
]
LONG_EXCHANGES = [
    *reflections(tree(exchange(33), depth=0, quiescence=True))[::2],
    *reflections(tree([[exchange(11), 2], -2], depth=2, quiescence=True)),
]
# Standing pat is as bad as can be, and one noisy move makes up for all of it.
MARGINS = reflections(
    tree([rated(0), [rated(-BILLION, [noisy(BILLION)])]], depth=2, quiescence=True)
)
# Only the hints tell which reply refutes the second move, and a finished game has one too.
HINTED_ENDINGS = [
    reflected
    for replies in ([1, 5], [1, rated(5)], [rated(1), 5])
    for reflected in both_ways(
        tree([rated(3, [3, 4]), rated(1, replies)], depth=2, hints="perfect")
    )
]
HINTED_CORNERS = [{**case, "hints": "rough"} for case in CORNERS]

# By way of A, the search learns only a bound on C. B then needs its value.
CUT_SHORT = {"S": ["A", "B"], "A": ["X", "C"], "B": ["C"], "C": ["Y", "Z"], "X": 1, "Y": 2, "Z": 3}
# Here the bound would settle C, if it were taken for an upper one.
OUTBID = {**CUT_SHORT, "S": ["A", "W", "B"], "W": 3, "Z": 4}
# C itself cuts nothing off, but D does, so C too learns only a bound: the other kind.
FALLS_SHORT = {
    **{"S": ["A", "B"], "A": ["X", "P"], "B": ["Q"], "P": ["C"], "Q": ["C"]},
    **{"C": ["D"], "D": ["Y", "Z"], "X": 1, "Y": 2, "Z": 3},
}
TWO_DEPTHS = {"S": ["A", "C"], "A": ["B"], "B": ["C"], "C": ["D"], "D": ["X"], "X": 5}
# The window closes to one value. With cutoffs on >, a bound that equals it settles nothing.
CLOSED = {
    **{"S": ["A", "B"], "A": ["C"], "B": ["C", "D"], "C": ["E", "F"], "D": ["F", "G"]},
    **{"E": ["H"], "F": ["J"], "G": ["H", "X"], "H": ["Z", "Y"], "J": ["Y"]},
    **{"X": -3, "Y": 4, "Z": 6},
}
GRAPHS = both_ways(
    graph(CLOSED, depth=5),
    graph(CUT_SHORT, depth=3),
    graph(OUTBID, depth=3),
    graph(TWO_DEPTHS, depth=4),
    graph(FALLS_SHORT, depth=5),
    # A result on the very edge of the window is a bound too.
    graph({**CUT_SHORT, "X": 2}, depth=3),
    graph({**FALLS_SHORT, "X": 2}, depth=5),
)
MIN_GRAPHS = mirrored(GRAPHS)
GRAPHS += [graph({"R": ["S"], **case["graph"]}, case["depth"] + 1) for case in MIN_GRAPHS]
DETOURS = both_ways(detours(5))
# The same again, with the choices MIN's.
DETOURS += [graph({"R": ["A"], **case["graph"]}, 11, capped=True) for case in mirrored(DETOURS)]
UNRELATED = {"S": ["A", "B"], "A": ["X"], "B": ["Y"], "X": 1, "Y": 2}
SAME_HASH = reflections(graph(UNRELATED, depth=2, same_hash=True))
GRAPH_CORNERS = [
    reflected
    for states, depth in (
        ({"S": -3}, 0),
        ({"S": 4}, 2),
        ({"S": rated(2, ["X"]), "X": 9}, 0),
        ({"S": ["X", "X"], "X": 0}, 1),
        ({"S": ["X", "Y"], "X": -BILLION, "Y": 1 - BILLION}, 3),
        ({"S": rated(1, ["A", "X"]), "A": rated(2, ["S"]), "X": 0}, 7),
        ({"S": ["A", "B"], "A": ["C"], "B": ["C"], "C": ["X"], "X": 0}, 9),
    )
    for reflected in reflections(graph(states, depth))
] + reflections(graph(UNRELATED, depth=2, numbered=True))

BOARDS = [
    position("TicTacToe", ".../.../...", depth=2),
    position("TicTacToe", "XO./.../...", depth=3),
    position("TicTacToe", "XO./.X./..O", depth=9),
    position("ConnectFour", "445566", depth=1),
    position("ConnectFour", "445362", depth=3),
]
CORNER_BOARDS = [
    position("TicTacToe", "XXX/OO./...", depth=2),
    position("TicTacToe", "XO./.X./...", depth=3),
]


@number("1.3")
@weight(4.5)
@tags("h_minimax", "answer")
def test_minimax_trees(grader):
    """h_minimax finds the value and a best move in random trees"""
    grader.check(MINIMAX, FULL)
    grader.check(ODD_MINIMAX, ODD_MINIMAX.ordinary(11))


@number("1.4")
@weight(1)
@tags("h_minimax", "soundness")
def test_minimax_soundness(grader):
    """h_minimax reads enough to prove its answer"""
    grader.check(MINIMAX, FULL)


@number("1.5")
@weight(1)
@tags("h_minimax", "efficiency")
def test_minimax_efficiency(grader):
    """h_minimax does not repeat its work"""
    grader.check(MINIMAX, FULL)


@number("1.6")
@weight(1.5)
@tags("h_minimax", "edge")
def test_minimax_corners(grader):
    """h_minimax handles depth 0, odd games, MIN to move and a second call"""
    grader.check(MINIMAX, CORNERS, MIN_VARIED, *far_apart(3, leaves=6))
    grader.check(ODD_MINIMAX, ODD_MINIMAX.corners(11))
    grader.check(on_boards(MINIMAX), CORNER_BOARDS)


@number("1.7")
@weight(1)
@tags("h_minimax", "answer")
def test_minimax_boards(grader):
    """h_minimax looks ahead in tic-tac-toe and Connect Four"""
    grader.check(on_boards(MINIMAX), BOARDS)


@number("2.4")
@weight(4)
@tags("h_alphabeta", "answer")
def test_alphabeta_trees(grader):
    """h_alphabeta finds the value and a best move in random trees"""
    grader.check(ALPHABETA, WITNESSES, VARIED, TIED)
    grader.check(ODD_ALPHABETA, ODD_ALPHABETA.ordinary(11))


@number("2.5")
@weight(1.5)
@tags("h_alphabeta", "soundness")
def test_alphabeta_soundness(grader):
    """h_alphabeta reads enough to prove its answer"""
    grader.check(ALPHABETA, WITNESSES, VARIED, TIED)


@number("2.6")
@weight(4)
@tags("h_alphabeta", "efficiency")
def test_alphabeta_efficiency(grader):
    """h_alphabeta skips what cannot matter, at every depth"""
    grader.check(ALPHABETA, WITNESSES, VARIED, TIED, LARGE)


@number("2.7")
@weight(2)
@tags("h_alphabeta", "edge")
def test_alphabeta_corners(grader):
    """h_alphabeta handles depth 0, odd games, MIN to move and a second call"""
    grader.check(ALPHABETA, CORNERS, MIN_VARIED, *far_apart(4))
    grader.check(ODD_ALPHABETA, ODD_ALPHABETA.corners(11))
    grader.check(on_boards(ALPHABETA), CORNER_BOARDS)


@number("2.8")
@weight(1)
@tags("h_alphabeta", "answer")
def test_alphabeta_boards(grader):
    """h_alphabeta looks ahead in tic-tac-toe and Connect Four"""
    grader.check(on_boards(ALPHABETA), BOARDS)


@number("2.9")
@weight(0.5)
@tags("h_alphabeta", "efficiency", "edge")
def test_alphabeta_efficiency_for_min(grader):
    """h_alphabeta skips what cannot matter with MIN to move"""
    grader.check(ALPHABETA, MIN_VARIED)


@number("3.3")
@weight(7.5)
@tags("iterative_deepening", "answer")
def test_deepening_trees(grader):
    """iterative_deepening returns the deepest finished result in random trees, on time"""
    grader.check(DEEPENING, TIMED)
    grader.check(ODD_DEEPENING, ODD_DEEPENING.ordinary(11))


@number("3.4")
@weight(2)
@tags("iterative_deepening", "soundness")
def test_deepening_soundness(grader):
    """iterative_deepening reads enough to prove its answer"""
    grader.check(DEEPENING, TIMED)


@number("3.5")
@weight(2.5)
@tags("iterative_deepening", "edge")
def test_deepening_corners(grader):
    """iterative_deepening handles odd shapes, extreme values, MIN to move and a second call"""
    grader.check(
        DEEPENING,
        TIMED_CORNERS,
        CLOCK_EXTREMES,
        min_first(16, TIMED_TREES),
        *far_apart(3, clock=50),
    )
    grader.check(ODD_DEEPENING, ODD_DEEPENING.corners(11))


@number("4.4")
@weight(4.5)
@tags("quiescence_search", "answer")
def test_quiescence_trees(grader):
    """quiescence_search sees past the horizon in random trees"""
    grader.check(QUIESCENCE, NOISY)
    grader.check(ODD_QUIESCENCE, ODD_QUIESCENCE.ordinary(11))


@number("4.5")
@weight(1)
@tags("quiescence_search", "soundness")
def test_quiescence_soundness(grader):
    """quiescence_search reads enough to prove its answer"""
    grader.check(QUIESCENCE, NOISY)


@number("4.6")
@weight(4)
@tags("quiescence_search", "efficiency")
def test_quiescence_efficiency(grader):
    """quiescence_search skips what cannot matter, on both sides of the horizon"""
    grader.check(QUIESCENCE, NOISY)


@number("4.7")
@weight(2)
@tags("quiescence_search", "edge")
def test_quiescence_corners(grader):
    """quiescence_search handles depth 0, long exchanges, extreme values and a second call"""
    grader.check(
        QUIESCENCE,
        NOISY_CORNERS,
        LONG_EXCHANGES,
        MARGINS,
        MIN_NOISY,
        *far_apart(2, leaves=5, quiescence=True),
    )
    grader.check(ODD_QUIESCENCE, ODD_QUIESCENCE.corners(11))


@number("4.8")
@weight(0.5)
@tags("quiescence_search", "efficiency", "edge")
def test_quiescence_efficiency_for_min(grader):
    """quiescence_search skips what cannot matter with MIN to move"""
    grader.check(QUIESCENCE, MIN_NOISY)


@number("5.3")
@weight(3)
@tags("ordered_alphabeta", "answer")
def test_ordered_trees(grader):
    """ordered_alphabeta is right whether the hints are good or bad"""
    grader.check(ORDERED, PERFECT, MISLED)
    grader.check(ODD_ORDERED, ODD_ORDERED.ordinary(11))


@number("5.4")
@weight(1)
@tags("ordered_alphabeta", "soundness")
def test_ordered_soundness(grader):
    """ordered_alphabeta proves its answer from leaves, not from hints"""
    grader.check(ORDERED, PERFECT, MISLED)


@number("5.5")
@weight(4)
@tags("ordered_alphabeta", "efficiency")
def test_ordered_best_case(grader):
    """ordered_alphabeta meets Knuth and Moore's bound when the hints are perfect"""
    grader.check(ORDERED, HINTED_ENDINGS, PERFECT, MISLED)


@number("5.6")
@weight(1.5)
@tags("ordered_alphabeta", "edge")
def test_ordered_corners(grader):
    """ordered_alphabeta handles depth 0, odd games, MIN to move and a second call"""
    grader.check(ORDERED, HINTED_CORNERS, MIN_MISLED, *far_apart(3, hints="rough"))
    grader.check(ODD_ORDERED, ODD_ORDERED.corners(11))


@number("5.7")
@weight(0.5)
@tags("ordered_alphabeta", "efficiency", "edge")
def test_ordered_best_case_for_min(grader):
    """ordered_alphabeta meets the bound with MIN to move"""
    grader.check(ORDERED, MIN_PERFECT, MIN_MISLED)


@number("6.3")
@weight(3.5)
@tags("transposition_search", "answer")
def test_table_same_depth(grader):
    """transposition_search is right when states recur at the same depth"""
    grader.check(TABLE, GRAPHS, LAYERED)
    grader.check(ODD_TABLE, ODD_TABLE.ordinary(11))


@number("6.4")
@weight(2)
@tags("transposition_search", "answer")
def test_table_other_depths(grader):
    """transposition_search is right when states recur at different depths"""
    grader.check(TABLE, TANGLED)


@number("6.5")
@weight(4.5)
@tags("transposition_search", "efficiency")
def test_table_efficiency(grader):
    """transposition_search saves the work that a table should save"""
    grader.check(TABLE, DIAMONDS, DETOURS)


@number("6.6")
@weight(3)
@tags("transposition_search", "edge")
def test_table_corners(grader):
    """transposition_search handles depth 0, cycles, equal hashes, odd games and a second call"""
    grader.check(
        TABLE,
        GRAPH_CORNERS,
        SAME_HASH,
        MIN_GRAPHS,
        min_first(20, LAYERED_GRAPHS),
        Corpus("huge", 12, random_graphs(4, 4, 3, BILLION)),
    )
    grader.check(ODD_TABLE, ODD_TABLE.corners(11))
    grader.check(on_boards(TABLE), CORNER_BOARDS)


@number("6.7")
@weight(1)
@tags("transposition_search", "answer")
def test_table_boards(grader):
    """transposition_search looks ahead in tic-tac-toe and Connect Four"""
    grader.check(on_boards(TABLE), BOARDS)
