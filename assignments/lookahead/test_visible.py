"""The tests that students see at once, and get in their kit. Each list starts with its smallest."""

from dataclasses import replace

from branchmark.suite import number, tags, weight
from branchmark.suite.lookahead import (
    GraphJudge,
    HorizonJudge,
    OddGameJudge,
    TimedJudge,
    both_ways,
    corridor,
    detours,
    diamonds,
    exchange,
    fixed,
    graph,
    hinted_trees,
    mirrored,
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
DEEPENING = TimedJudge("iterative_deepening", proves=False)
QUIESCENCE = HorizonJudge("quiescence_search", prunes=True, extra="quiescence")
ORDERED = HorizonJudge("ordered_alphabeta", prunes=True, extra="hints")
TABLE = GraphJudge("transposition_search")
ODD_MINIMAX = OddGameJudge("h_minimax", "depth")
ODD_ALPHABETA = OddGameJudge("h_alphabeta", "depth")
ODD_DEEPENING = OddGameJudge("iterative_deepening", "clock")
ODD_QUIESCENCE = OddGameJudge("quiescence_search", "quiescence")
ODD_ORDERED = OddGameJudge("ordered_alphabeta", "hints")
ODD_TABLE = OddGameJudge("transposition_search", "depth")
BILLION = 10**9


def answers(judge):
    """The kit holds proofs for tiny trees only. This judges the answers on larger ones."""
    return replace(judge, proves=False)


def larger(size, make):
    return fixed("larger", size, with_root(MAX, make))


def larger_corners(depth, **search):
    return [
        *fixed("min first", 5, with_root(MIN, rated_trees(depth, 4, leaves=6, **search))),
        *fixed("fractions", 3, rated_trees(depth, 1.0, leaves=6, **search)),
        *fixed("huge", 3, rated_trees(depth, BILLION, leaves=6, **search)),
    ]


def extremes(**search):
    return [
        tree([-BILLION], **search),
        tree([[BILLION]], **search),
        tree([BILLION - 1, BILLION, BILLION - 1], **search),
        tree([0.003, 0.004, 0.002], **search),
        *both_ways(tree([3, 1], numbered=True, **search)),
        *both_ways(tree([[3], [1]], same_hash=True, **search)),
    ]


def cutoffs(**search):
    """Each has one kind of cutoff, for a search that goes forwards and one that goes backwards."""
    shapes = (
        [[3], [[2], [1]]],
        [[0, [1, 2]]],
        [3, [[[2, 1]]]],
        [[1, [[[2, 3]]]]],
        [4, [[1, [3, 2]]]],
        [0, -2, [-1, -1]],
        [3, [2, 2], 4],
    )
    return both_ways(*(tree(nodes, depth=5, **search) for nodes in shapes))


def repeated(most_reads, **search):
    """Work that is repeated at one ply is multiplied by that of the next."""
    return [tree([[[[[rated(0), rated(1)]]]]], depth=5, most_reads=most_reads, **search)]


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
    *extremes(depth=2),
]
LARGER = [*larger(8, rated_trees(4, 2, leaves=8)), *larger(8, rated_trees(5, 30))]
CUTOFFS = cutoffs()
PLAIN, PRUNABLE = [*TREES, *repeated(2)], [*TREES, *CUTOFFS, *repeated(6)]

# Each depth prefers another move, or gives another value.
SEESAW = [
    rated(9, [rated(1, [rated(3, [8])]), rated(2, [rated(4, [9])])]),
    rated(5, [rated(7, [rated(2, [5])]), rated(6, [rated(-1, [5])])]),
]
BUSHY = [rated(top, [rated(top - 1, [[2, 1, 3], 4, [5, 6]])] * 3) for top in (7, 8, 9)]
TIMED = [
    *(tree(SEESAW, clock=nodes) for nodes in (9, 12, 16, 21, 27, 30, 120)),
    *(tree(BUSHY, clock=nodes) for nodes in (14, 20, 45)),
    *larger(8, rated_trees(depth=4, spread=3, leaves=16, clock=90)),
]
TIMED_CORNERS = [
    tree(7, clock=10),
    tree([1, 2], clock=40),
    tree(SEESAW, first=MIN, clock=16),
    *extremes(clock=30),
    *both_ways(tree([rated(3, [5] * 11), rated(4, [2] * 11)], clock=11)),
    corridor(11),
    *larger_corners(3, clock=50),
]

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
NOISY += [*cutoffs(quiescence=True), *repeated(6, quiescence=True)]
NOISY += both_ways(
    *(
        tree(nodes, depth=2, quiescence=True)
        for nodes in (
            [[1, rated(3, [noisy(4), noisy(5)])]],
            [[2, rated(1, [noisy(4), noisy(5)])]],
            [[rated(3, [noisy(rated(2, [noisy(1), noisy(0)]))])]],
            [3, [rated(0, [noisy(rated(2, [noisy(1), noisy(0)]))])]],
            [[rated(0, [noisy(3), noisy(rated(2, [noisy(1)]))])]],
            [[rated(-1, [noisy(rated(5, [noisy(2)]))])]],
        )
    )
)
NOISY_CORNERS = [
    tree(7, depth=0, quiescence=True),
    tree(rated(1, [noisy(rated(4))]), depth=0, quiescence=True),
    tree([rated(1, [noisy(8)]), 3], first=MIN, depth=1, quiescence=True),
    *extremes(depth=1, quiescence=True),
    # Standing pat is as bad as can be, and one noisy move makes up for all of it.
    *reflections(tree([1, [rated(-BILLION, [noisy(BILLION)])]], depth=2, quiescence=True)),
]

HINTED = both_ways(
    *(
        tree(nodes, depth=2, hints="perfect")
        for nodes in (
            [rated(1, [rated(2), rated(1)]), rated(3, [rated(4), rated(3)])],
            [rated(3, [rated(3), rated(4)]), rated(1, [rated(5), rated(1)])],
            # A finished game has a hint too.
            [rated(4, [4, 5]), rated(2, [6, 2])],
            [rated(4, [4, 5]), rated(2, [rated(6), 2])],
            [rated(4, [4, 5]), rated(2, [6, rated(2)])],
        )
    )
)
HINTED += [tree(EXAMPLE, depth=depth, hints="rough") for depth in (1, 2)]
PERFECT = larger(6, hinted_trees([(2, 3), (2, 4), (2, 5), (3, 3)]))
HINTED_CORNERS = [
    tree(EXAMPLE, depth=0, hints="rough"),
    tree(7, depth=1, hints="rough"),
    *extremes(depth=2, hints="rough"),
]
# Cutoffs that are due to a choice far above.
HINTED += [
    tree([rated(9, [3]), [[[1, 2]]]], depth=4, hints="rough"),
    tree([[rated(-9, [1]), [[[2, 3]]]]], depth=5, hints="rough"),
    *repeated(6, hints="rough"),
]

# By way of A, the search learns only that C is worth at least 2.
CUT_SHORT = {"S": ["A", "B"], "A": ["X", "C"], "B": ["C"], "C": ["Y", "Z"], "X": 1, "Y": 2, "Z": 3}
# Here the bound would settle C, if it were taken for an upper one.
OUTBID = {**CUT_SHORT, "S": ["A", "W", "B"], "W": 3, "Z": 4}
# C itself cuts nothing off, but D does, so C too learns only a bound: the other kind.
FALLS_SHORT = {
    **{"S": ["A", "B"], "A": ["X", "P"], "B": ["Q"], "P": ["C"], "Q": ["C"]},
    **{"C": ["D"], "D": ["Y", "Z"], "X": 2, "Y": 4, "Z": 6},
}
# The window closes to one value. With cutoffs on >, a bound that equals it settles nothing.
CLOSED = {
    **{"S": ["A", "B"], "A": ["C"], "B": ["C", "D"], "C": ["E", "F"], "D": ["F", "G"]},
    **{"E": ["H"], "F": ["J"], "G": ["H", "X"], "H": ["Z", "Y"], "J": ["Y"]},
    **{"X": 0, "Y": 1, "Z": 2},
}
GRAPHS = both_ways(
    graph(CLOSED, depth=5),
    graph({"S": ["A", "B"], "A": ["C"], "B": ["C"], "C": rated(4, ["X"]), "X": 1}, depth=2),
    graph(CUT_SHORT, depth=3),
    graph(OUTBID, depth=3),
    # C comes up with 1 ply left, and then with 3.
    graph({"S": ["A", "C"], "A": ["B"], "B": ["C"], "C": ["D"], "D": ["X"], "X": 5}, depth=4),
    graph(FALLS_SHORT, depth=5),
    # A result on the very edge of the window is a bound too.
    graph({**CUT_SHORT, "Y": 1}, depth=3),
    graph({**FALLS_SHORT, "Y": 2}, depth=5),
)
MIN_GRAPHS = mirrored([*GRAPHS[4:], *GRAPHS[:2]])
GRAPHS += [graph({"R": ["S"], **case["graph"]}, case["depth"] + 1) for case in MIN_GRAPHS]
GRAPHS += larger(10, random_graphs(depth=4, states=4, width=3, spread=20))
GRAPHS += larger(6, random_graphs(depth=5, states=2, width=2, spread=9, jumps=0.3))
UNRELATED = {"S": ["A", "B"], "A": ["X"], "B": ["Y"], "X": 3, "Y": 4}
GRAPH_CORNERS = [
    graph({"S": 5}, depth=1),
    graph({"S": rated(3, ["X"]), "X": 8}, depth=0),
    *reflections(graph({"S": ["X"], "X": -BILLION}, depth=2))[::2],
    graph({"S": ["X", "Y", "Z"], "X": 0.003, "Y": 0.004, "Z": 0.002}, depth=1),
    graph({"S": rated(2, ["A", "X"]), "A": rated(3, ["S"]), "X": 1}, depth=5),
    *both_ways(graph(UNRELATED, 2, numbered=True), graph(UNRELATED, 2, same_hash=True)),
    *MIN_GRAPHS[:6],
]
DIAMONDS = [{**diamonds(4, 3, ends), "capped": True} for ends in ([1, 2], [-1, -3])]
DETOURS = both_ways(detours(6))
DETOURS += [graph({"R": ["A"], **case["graph"]}, 13, capped=True) for case in mirrored(DETOURS)]


@number("1.1")
@weight(3)
@tags("h_minimax", "answer")
def test_minimax_trees(grader):
    """h_minimax finds the value and a best move in small trees"""
    grader.check(MINIMAX, PLAIN)
    grader.check(answers(MINIMAX), LARGER)
    grader.check(ODD_MINIMAX, ODD_MINIMAX.ordinary(1))


@number("1.2")
@weight(1.5)
@tags("h_minimax", "edge")
def test_minimax_corners(grader):
    """h_minimax handles depth 0, finished and odd games, MIN to move and a second call"""
    grader.check(MINIMAX, CORNERS)
    grader.check(answers(MINIMAX), larger_corners(3))
    grader.check(ODD_MINIMAX, ODD_MINIMAX.corners(1))


@number("1.8")
@weight(0.5)
@tags("h_minimax", "efficiency")
def test_minimax_efficiency(grader):
    """h_minimax does not repeat its work in small trees"""
    grader.check(MINIMAX, PLAIN)


@number("2.1")
@weight(2)
@tags("h_alphabeta", "answer")
def test_alphabeta_trees(grader):
    """h_alphabeta finds the value and a best move in small trees"""
    grader.check(ALPHABETA, PRUNABLE)
    grader.check(answers(ALPHABETA), LARGER)
    grader.check(ODD_ALPHABETA, ODD_ALPHABETA.ordinary(1))


@number("2.2")
@weight(1.5)
@tags("h_alphabeta", "efficiency")
def test_alphabeta_efficiency(grader):
    """h_alphabeta skips what cannot matter in small trees"""
    grader.check(ALPHABETA, PRUNABLE)


@number("2.3")
@weight(1)
@tags("h_alphabeta", "edge")
def test_alphabeta_corners(grader):
    """h_alphabeta handles depth 0, finished and odd games, MIN to move and a second call"""
    grader.check(ALPHABETA, CORNERS)
    grader.check(answers(ALPHABETA), larger_corners(3))
    grader.check(ODD_ALPHABETA, ODD_ALPHABETA.corners(1))


@number("2.10")
@weight(0.5)
@tags("h_alphabeta", "efficiency", "edge")
def test_alphabeta_efficiency_for_min(grader):
    """h_alphabeta skips what cannot matter in small trees with MIN to move"""
    grader.check(ALPHABETA, mirrored(CUTOFFS[:6]))


@number("3.1")
@weight(3.5)
@tags("iterative_deepening", "answer")
def test_deepening_trees(grader):
    """iterative_deepening returns the deepest finished result, on time"""
    grader.check(DEEPENING, TIMED)
    grader.check(ODD_DEEPENING, ODD_DEEPENING.ordinary(1))


@number("3.2")
@weight(1.5)
@tags("iterative_deepening", "edge")
def test_deepening_corners(grader):
    """iterative_deepening handles finished and odd games, MIN to move and a second call"""
    grader.check(DEEPENING, TIMED_CORNERS)
    grader.check(ODD_DEEPENING, ODD_DEEPENING.corners(1))


@number("4.1")
@weight(2)
@tags("quiescence_search", "answer")
def test_quiescence_trees(grader):
    """quiescence_search sees past the horizon in small trees"""
    grader.check(QUIESCENCE, NOISY)
    grader.check(answers(QUIESCENCE), larger(16, rated_trees(2, 9, leaves=5, quiescence=True)))
    grader.check(ODD_QUIESCENCE, ODD_QUIESCENCE.ordinary(1))


@number("4.2")
@weight(1.5)
@tags("quiescence_search", "efficiency")
def test_quiescence_efficiency(grader):
    """quiescence_search prunes past the horizon too"""
    grader.check(QUIESCENCE, NOISY)


@number("4.3")
@weight(1)
@tags("quiescence_search", "edge")
def test_quiescence_corners(grader):
    """quiescence_search handles depth 0, finished and odd games, MIN to move and a second call"""
    grader.check(QUIESCENCE, NOISY_CORNERS)
    grader.check(
        answers(QUIESCENCE),
        [*larger_corners(2, quiescence=True), tree(exchange(11), depth=0, quiescence=True)],
    )
    grader.check(ODD_QUIESCENCE, ODD_QUIESCENCE.corners(1))


@number("4.9")
@weight(0.5)
@tags("quiescence_search", "efficiency", "edge")
def test_quiescence_efficiency_for_min(grader):
    """quiescence_search skips what cannot matter in small trees with MIN to move"""
    grader.check(QUIESCENCE, mirrored(NOISY[:8]))


@number("5.1")
@weight(1.5)
@tags("ordered_alphabeta", "answer")
def test_ordered_trees(grader):
    """ordered_alphabeta is right whether the hints are good or bad"""
    grader.check(ORDERED, HINTED)
    grader.check(answers(ORDERED), larger(16, rated_trees(4, 4, leaves=10, hints="rough")))
    grader.check(ODD_ORDERED, ODD_ORDERED.ordinary(1))


@number("5.2")
@weight(1.5)
@tags("ordered_alphabeta", "efficiency")
def test_ordered_best_case(grader):
    """ordered_alphabeta reaches the best case in small trees"""
    grader.check(ORDERED, HINTED)
    grader.check(answers(ORDERED), PERFECT)


@number("5.8")
@weight(0.5)
@tags("ordered_alphabeta", "edge")
def test_ordered_corners(grader):
    """ordered_alphabeta handles depth 0, finished and odd games, MIN to move and a second call"""
    grader.check(ORDERED, HINTED_CORNERS)
    grader.check(answers(ORDERED), larger_corners(3, hints="rough"))
    grader.check(ODD_ORDERED, ODD_ORDERED.corners(1))


@number("5.9")
@weight(0.5)
@tags("ordered_alphabeta", "efficiency", "edge")
def test_ordered_best_case_for_min(grader):
    """ordered_alphabeta reaches the best case in small trees with MIN to move"""
    grader.check(ORDERED, mirrored(HINTED[:4]))


@number("6.1")
@weight(2.5)
@tags("transposition_search", "answer")
def test_table_graphs(grader):
    """transposition_search finds the value and a best move in small graphs"""
    grader.check(TABLE, GRAPHS)
    grader.check(ODD_TABLE, ODD_TABLE.ordinary(1))


@number("6.2")
@weight(2)
@tags("transposition_search", "efficiency")
def test_table_efficiency(grader):
    """transposition_search does not search a state over and over"""
    grader.check(TABLE, DIAMONDS, DETOURS)


@number("6.8")
@weight(1.5)
@tags("transposition_search", "edge")
def test_table_corners(grader):
    """transposition_search handles depth 0, cycles, equal hashes, odd games and a second call"""
    grader.check(TABLE, GRAPH_CORNERS)
    grader.check(ODD_TABLE, ODD_TABLE.corners(1))
