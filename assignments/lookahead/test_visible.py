"""The tests that students see at once, and get in their kit. Each list starts with its smallest."""

from branchmark.suite import number, tags, weight
from branchmark.suite.lookahead import (
    GraphJudge,
    HorizonJudge,
    TimedJudge,
    diamonds,
    graph,
    reflections,
    tree,
)
from searchlab import MAX, MIN
from searchlab.games.tree import noisy, rated

MINIMAX = HorizonJudge("h_minimax")
ALPHABETA = HorizonJudge("h_alphabeta", prunes=True)
DEEPENING = TimedJudge("iterative_deepening", proves=False)
QUIESCENCE = HorizonJudge("quiescence_search", prunes=True, extra="quiescence")
ORDERED = HorizonJudge("ordered_alphabeta", prunes=True, extra="hints")
TABLE = GraphJudge("transposition_search")

EXAMPLE = [rated(6, [rated(2), rated(8)]), rated(4, [rated(5), 7])]
TREES = [
    tree([rated(1, [rated(5)]), rated(2, [rated(3)])], depth=1),
    tree([rated(1), 2], depth=1),
    tree([[rated(1)], [rated(1), rated(0)]], depth=2),
    tree([[rated(2)], [rated(1), rated(1)]], depth=2),
    tree([[[rated(1)], [rated(2), rated(3)]]], depth=3),
    tree(EXAMPLE, depth=2),
    tree([[[[rated(2)]]], [[[rated(1), rated(1)]]]], depth=4),
]
CORNERS = [
    tree(rated(4, [9]), depth=0),
    tree(7, depth=0),
    tree([-3, -1], depth=5),
    tree(EXAMPLE, first=MIN, depth=1),
    tree([rated(10_000), rated(20_000)], depth=1),
]

# Each depth prefers another move, or gives another value.
SEESAW = [
    rated(9, [rated(1, [rated(3, [8])]), rated(2, [rated(4, [9])])]),
    rated(5, [rated(7, [rated(2, [5])]), rated(6, [rated(-1, [5])])]),
]
BUSHY = [rated(top, [rated(top - 1, [[2, 1, 3], 4, [5, 6]])] * 3) for top in (7, 8, 9)]
TIMED = [
    *(tree(SEESAW, clock=nodes) for nodes in (9, 12, 16, 21, 27, 30, 120)),
    *(tree(BUSHY, clock=nodes) for nodes in (14, 20, 45)),
]
TIMED_CORNERS = [tree(7, clock=10), tree([1, 2], clock=40), tree(SEESAW, first=MIN, clock=16)]

NOISY = [
    tree(nodes, depth=1, quiescence=True)
    for nodes in (
        [rated(9, [noisy(rated(-5))]), rated(1)],
        [rated(2, [noisy(rated(6))])],
        [rated(2, [rated(-6)])],
        [rated(4, [noisy(rated(-5, [noisy(rated(3))]))])],
        [rated(3), rated(1, [noisy(rated(0)), noisy(rated(2))])],
        [rated(5, [rated(-9), noisy(rated(-4, [noisy(rated(-1))]))]), rated(2, [noisy(rated(3))])],
    )
]
NOISY_CORNERS = [
    tree(7, depth=0, quiescence=True),
    tree(rated(1, [noisy(rated(4))]), depth=0, quiescence=True),
    tree([rated(1, [noisy(8)]), 3], first=MIN, depth=1, quiescence=True),
]

HINTED = [
    tree(nodes, first, depth=2, hints="perfect")
    for first, nodes in (
        (MAX, [rated(1, [rated(2), rated(1)]), rated(3, [rated(4), rated(3)])]),
        (MAX, [rated(3, [rated(3), rated(4)]), rated(1, [rated(5), rated(1)])]),
        (MIN, [rated(4, [rated(1), rated(4)]), rated(3, [rated(2), rated(3)])]),
    )
]
MISLED = [tree(EXAMPLE, depth=depth, hints="rough") for depth in (0, 1, 2)]

# By way of A, the search learns only that C is worth at least 2.
CUT_SHORT = {"S": ["A", "B"], "A": ["X", "C"], "B": ["C"], "C": ["Y", "Z"], "X": 1, "Y": 2, "Z": 3}
# Here the bound would settle C, if it were taken for an upper one.
OUTBID = {**CUT_SHORT, "S": ["A", "W", "B"], "W": 3, "Z": 4}
GRAPHS = [
    graph({"S": ["A", "B"], "A": ["C"], "B": ["C"], "C": rated(4, ["X"]), "X": 1}, depth=2),
    *reflections(graph(CUT_SHORT, depth=3)),
    *reflections(graph(OUTBID, depth=3)),
    # C comes up with 1 ply left, and then with 3.
    *reflections(
        graph({"S": ["A", "C"], "A": ["B"], "B": ["C"], "C": ["D"], "D": ["X"], "X": 5}, depth=4)
    ),
]
DIAMONDS = [{**diamonds(4, 3, [1, 2]), "capped": True}]


@number("1.1")
@weight(3)
@tags("h_minimax", "answer")
def test_minimax_trees(grader):
    """h_minimax finds the value and a best move in small trees"""
    grader.check(MINIMAX, TREES)


@number("1.2")
@weight(2)
@tags("h_minimax", "edge")
def test_minimax_corners(grader):
    """h_minimax handles depth 0, finished games and MIN to move"""
    grader.check(MINIMAX, CORNERS)


@number("2.1")
@weight(2)
@tags("h_alphabeta", "answer")
def test_alphabeta_trees(grader):
    """h_alphabeta finds the value and a best move in small trees"""
    grader.check(ALPHABETA, TREES)


@number("2.2")
@weight(2)
@tags("h_alphabeta", "efficiency")
def test_alphabeta_efficiency(grader):
    """h_alphabeta skips what cannot matter in small trees"""
    grader.check(ALPHABETA, TREES)


@number("2.3")
@weight(1)
@tags("h_alphabeta", "edge")
def test_alphabeta_corners(grader):
    """h_alphabeta handles depth 0, finished games and MIN to move"""
    grader.check(ALPHABETA, CORNERS)


@number("3.1")
@weight(4)
@tags("iterative_deepening", "answer")
def test_deepening_trees(grader):
    """iterative_deepening returns the deepest finished result, on time"""
    grader.check(DEEPENING, TIMED)


@number("3.2")
@weight(1)
@tags("iterative_deepening", "edge")
def test_deepening_corners(grader):
    """iterative_deepening handles a finished game, spare time and MIN to move"""
    grader.check(DEEPENING, TIMED_CORNERS)


@number("4.1")
@weight(3)
@tags("quiescence_search", "answer")
def test_quiescence_trees(grader):
    """quiescence_search sees past the horizon in small trees"""
    grader.check(QUIESCENCE, NOISY)


@number("4.2")
@weight(1)
@tags("quiescence_search", "efficiency")
def test_quiescence_efficiency(grader):
    """quiescence_search prunes past the horizon too"""
    grader.check(QUIESCENCE, NOISY)


@number("4.3")
@weight(1)
@tags("quiescence_search", "edge")
def test_quiescence_corners(grader):
    """quiescence_search handles depth 0, finished games and MIN to move"""
    grader.check(QUIESCENCE, NOISY_CORNERS)


@number("5.1")
@weight(1)
@tags("ordered_alphabeta", "answer")
def test_ordered_trees(grader):
    """ordered_alphabeta is right whether the hints are good or bad"""
    grader.check(ORDERED, HINTED, MISLED)


@number("5.2")
@weight(3)
@tags("ordered_alphabeta", "efficiency")
def test_ordered_best_case(grader):
    """ordered_alphabeta reaches the best case in small trees"""
    grader.check(ORDERED, HINTED)


@number("6.1")
@weight(4)
@tags("transposition_search", "answer")
def test_table_graphs(grader):
    """transposition_search finds the value and a best move in small graphs"""
    grader.check(TABLE, GRAPHS)


@number("6.2")
@weight(2)
@tags("transposition_search", "efficiency")
def test_table_efficiency(grader):
    """transposition_search does not search a state over and over"""
    grader.check(TABLE, DIAMONDS)
