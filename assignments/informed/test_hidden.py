"""The tests that students see when marks are published."""

from branchmark.suite import Corpus, number, tags, weight
from branchmark.suite.graphs import (
    GraphJudge,
    GridJudge,
    WaypointJudge,
    corner_graphs,
    graph,
    grid,
    large_graphs,
    random_grids,
    road_trip,
)

GREEDY = GraphJudge("greedy_search", "greedy")
ASTAR = GraphJudge("astar_search", "A*")
WEIGHTED = GraphJudge("weighted_astar_search", "weighted A*")
IDA_STAR = GraphJudge("ida_star_search", "IDA*")
BEAM = GraphJudge("beam_search", "beam")
THETA_STAR = WaypointJudge("theta_star_search")

# The smallest graphs that expose each known mistake, so that none depends on the seed.
WITNESSES = [
    graph(", ".join(edges.split(", ")[::direction]), h)
    for edges, h in (
        ("S>A 1, A>G 1, S>G 3", {}),
        ("S>A 2, A>G 2, S>G 3", {}),
        ("S>A 1, S>B 3, A>B 1, B>G 3", {"B": 1}),
        ("S>A 1, S>B 2, A>B 5, B>G 1, S>G 5", {}),
        ("S>A 1, S>B 1, A>C 1, B>C 1, C>D 1, D>G 5", {"C": 1, "D": 2}),
        ("S>A 0.5, A>G 0.75, S>G 1.5", {}),
        # Near-ties: h times 1.1 returns the wrong path, and h times 0.8 expands A.
        ("S>A 1, A>G 100, S>G 102", {"A": 100}),
        ("S>A 1, A>G 100, S>G 100", {"A": 100}),
    )
    for direction in (1, -1)
]
CYCLES = [graph("S>A, A>B, B>A"), graph("S>A, S>B, A>B, B>A"), graph("S>A, A>S, A>B, B>G")]
CORNERS = corner_graphs(thorough=True)
LARGE = large_graphs()
COSTS = [
    graph("S>G 0.0003, S>A 0.0001, A>G 0.0001"),
    graph("S>A 0, A>B 0, B>G 0, S>G 1"),
    graph("S>G 2000000001, S>A 1000000000, A>G 1000000000", {"A": 10**9}),
]
FREE_LOOPS = [graph("S>A 0, A>B 0, B>A 0, B>G 1"), graph("S>A 0, A>S 0, A>G 1")]
INCONSISTENT = [graph("S>A 1, S>B 3, A>B 1, B>G 3", {"A": 4})]
INCONSISTENT_ADVICE = (
    "with a heuristic that is admissible but not consistent, your search misses the cheapest"
    " path. To handle one, expand a state again whenever a cheaper path to it turns up."
)
ROMANIA = [road_trip("Arad", "Bucharest"), road_trip("Lugoj", "Fagaras")]
GRIDS = Corpus("grids", 6, random_grids(14, 9, blocked=0.2))

# Exact in binary, and too small to survive rounding.
FRACTIONS = [step / 4096 for step in range(2, 12)]

GREEDY_GRAPHS = GREEDY.corpus("varied", 80, states=11, costs=range(10))
GREEDY_FRACTIONS = GREEDY.corpus("fractions", 20, states=11, costs=FRACTIONS)
ASTAR_GRAPHS = ASTAR.corpus("varied", 100, states=12, costs=range(20))
ASTAR_TIES = ASTAR.corpus("tied", 50, states=10, costs=[1, 2])
ASTAR_NEAR_TIES = ASTAR.corpus("near ties", 60, states=11, costs=[20, 21, 22, 40, 41, 43, 62])
UNORDERABLE = ASTAR.corpus("unorderable", 10, states=9, costs=[1, 2], unorderable=True)
IDA_STAR_GRAPHS = IDA_STAR.corpus("varied", 60, states=10, costs=[0.5, 1, 1.25, 2, 3, 7])

WEIGHTED_WITNESSES = [case | {"arguments": [w]} for case in WITNESSES + CYCLES for w in (1, 2)]
WEIGHTED_GRAPHS = WEIGHTED.corpus("varied", 80, 11, range(1, 20), arguments=[1, 1.5, 2, 5])
WEIGHTED_FRACTIONS = WEIGHTED.corpus("fractions", 20, 11, FRACTIONS, arguments=[1.5])
WEIGHTED_CORNERS = corner_graphs(1.5, thorough=True)

BEAM_WITNESSES = [
    # A state that was dropped may come back, and one that is reached twice takes one place.
    graph("S>A 2, S>B 2, A>B 2, B>G 2", {"S": 3, "A": 1, "B": 2}, 1),
    graph("S>A, S>B, A>C, B>C, B>D, D>G 2", {"S": 1, "A": 1, "B": 1, "C": 1, "D": 2}, 2),
    *(road_trip("Timisoara", "Bucharest", width) for width in (1, 2, 3)),
]
BEAM_GRAPHS = BEAM.corpus("varied", 100, states=14, costs=range(2, 10), arguments=[1, 2, 2, 3])
BEAM_FRACTIONS = BEAM.corpus("fractions", 20, 14, FRACTIONS, arguments=[1, 2])
BEAM_CORNERS = corner_graphs(2, thorough=True)

CLUTTERED = Corpus("cluttered", 25, random_grids(12, 8, blocked=0.2))
SHORT_CUTS = [
    grid(picture, shorter=True)
    for picture in (
        "S...... ....... ......G",
        "S.. ... ... ... ..G",
        "S......... .......... ....##.... ....##.... .......... .........G",
        "......... ......... ....#.... S...#...G ....#.... ....#....",
        "S........ ......... ######... ......... ......... G........",
    )
]
GRID_CORNERS = [grid(picture) for picture in ("S", "SG", "S#G", "S# #G", "S. #G", "G...S")]


@number("1.5")
@weight(3)
@tags("greedy_search", "answer")
def test_greedy_answer(grader):
    """greedy_search finds a path in random graphs"""
    grader.check(GREEDY, WITNESSES, CYCLES, ROMANIA, GREEDY_GRAPHS, GREEDY_FRACTIONS)


@number("1.6")
@weight(3)
@tags("greedy_search", "soundness")
def test_greedy_soundness(grader):
    """greedy_search expands the lowest h first in random graphs"""
    grader.check(GREEDY, WITNESSES, CYCLES, ROMANIA, GREEDY_GRAPHS, GREEDY_FRACTIONS)


@number("1.7")
@weight(1)
@tags("greedy_search", "efficiency")
def test_greedy_efficiency(grader):
    """greedy_search expands nothing needlessly in random graphs"""
    grader.check(GREEDY, WITNESSES, CYCLES, ROMANIA, GREEDY_GRAPHS, GREEDY_FRACTIONS)


@number("1.8")
@weight(2)
@tags("greedy_search", "edge")
def test_greedy_corners(grader):
    """greedy_search handles loops, parallel edges, and odd states and actions"""
    grader.check(GREEDY, CORNERS, LARGE)


@number("2.5")
@weight(8)
@tags("astar_search", "answer")
def test_astar_answer(grader):
    """astar_search finds a cheapest path in random graphs"""
    grader.check(ASTAR, WITNESSES, CYCLES, ROMANIA, ASTAR_GRAPHS, ASTAR_TIES, ASTAR_NEAR_TIES)
    grader.check(GridJudge("astar_search", informed=True), GRIDS)


@number("2.6")
@weight(5)
@tags("astar_search", "soundness")
def test_astar_soundness(grader):
    """astar_search expands the lowest f first in random graphs"""
    grader.check(ASTAR, WITNESSES, CYCLES, ROMANIA, ASTAR_GRAPHS, ASTAR_TIES, ASTAR_NEAR_TIES)


@number("2.7")
@weight(5)
@tags("astar_search", "efficiency")
def test_astar_efficiency(grader):
    """astar_search expands nothing twice or too costly in random graphs"""
    grader.check(ASTAR, WITNESSES, CYCLES, ROMANIA, ASTAR_GRAPHS, ASTAR_TIES, ASTAR_NEAR_TIES)


@number("2.8")
@weight(3)
@tags("astar_search", "edge")
def test_astar_corners(grader):
    """astar_search handles loops, parallel edges, and odd states and actions"""
    grader.check(ASTAR, CORNERS, LARGE, COSTS, FREE_LOOPS, UNORDERABLE)
    grader.advise(ASTAR, INCONSISTENT, INCONSISTENT_ADVICE)


@number("3.5")
@weight(3)
@tags("weighted_astar_search", "answer")
def test_weighted_answer(grader):
    """weighted_astar_search keeps within its cost bound in random graphs"""
    grader.check(WEIGHTED, WEIGHTED_WITNESSES, WEIGHTED_GRAPHS, WEIGHTED_FRACTIONS)


@number("3.6")
@weight(3)
@tags("weighted_astar_search", "soundness")
def test_weighted_soundness(grader):
    """weighted_astar_search expands the lowest weighted f first in random graphs"""
    grader.check(WEIGHTED, WEIGHTED_WITNESSES, WEIGHTED_GRAPHS, WEIGHTED_FRACTIONS)


@number("3.7")
@weight(1)
@tags("weighted_astar_search", "efficiency")
def test_weighted_efficiency(grader):
    """weighted_astar_search expands nothing needlessly in random graphs"""
    grader.check(WEIGHTED, WEIGHTED_WITNESSES, WEIGHTED_GRAPHS, WEIGHTED_FRACTIONS)


@number("3.8")
@weight(1)
@tags("weighted_astar_search", "edge")
def test_weighted_corners(grader):
    """weighted_astar_search handles loops, parallel edges, and odd states and actions"""
    grader.check(WEIGHTED, WEIGHTED_CORNERS)


@number("4.5")
@weight(5)
@tags("ida_star_search", "answer")
def test_ida_star_answer(grader):
    """ida_star_search finds a cheapest path in random graphs"""
    grader.check(IDA_STAR, WITNESSES, IDA_STAR_GRAPHS)


@number("4.6")
@weight(4)
@tags("ida_star_search", "soundness")
def test_ida_star_soundness(grader):
    """ida_star_search raises its bound to the next f each round in random graphs"""
    grader.check(IDA_STAR, WITNESSES, IDA_STAR_GRAPHS)


@number("4.7")
@weight(2)
@tags("ida_star_search", "efficiency")
def test_ida_star_efficiency(grader):
    """ida_star_search wastes no round in random graphs"""
    grader.check(IDA_STAR, WITNESSES, IDA_STAR_GRAPHS)


@number("4.8")
@weight(2)
@tags("ida_star_search", "edge")
def test_ida_star_corners(grader):
    """ida_star_search handles loops, parallel edges, and odd states and actions"""
    grader.check(IDA_STAR, CORNERS, COSTS, ROMANIA)


@number("5.5")
@weight(4)
@tags("beam_search", "answer")
def test_beam_answer(grader):
    """beam_search returns what its beam finds in random graphs"""
    grader.check(BEAM, BEAM_WITNESSES, BEAM_GRAPHS, BEAM_FRACTIONS)


@number("5.6")
@weight(3)
@tags("beam_search", "soundness")
def test_beam_soundness(grader):
    """beam_search keeps the best of each layer in random graphs"""
    grader.check(BEAM, BEAM_WITNESSES, BEAM_GRAPHS, BEAM_FRACTIONS)


@number("5.7")
@weight(1)
@tags("beam_search", "efficiency")
def test_beam_efficiency(grader):
    """beam_search expands no state twice in random graphs"""
    grader.check(BEAM, BEAM_WITNESSES, BEAM_GRAPHS, BEAM_FRACTIONS)


@number("5.8")
@weight(1)
@tags("beam_search", "edge")
def test_beam_corners(grader):
    """beam_search handles loops, parallel edges, and odd states and actions"""
    grader.check(BEAM, BEAM_CORNERS)


@number("6.3")
@weight(3)
@tags("theta_star_search", "answer")
def test_theta_star_cluttered(grader):
    """theta_star_search is never longer than grid moves in cluttered maps"""
    grader.check(THETA_STAR, CLUTTERED)


@number("6.4")
@weight(5)
@tags("theta_star_search", "answer")
def test_theta_star_short_cuts(grader):
    """theta_star_search beats grid moves where there is room to"""
    grader.check(THETA_STAR, SHORT_CUTS)


@number("6.5")
@weight(1)
@tags("theta_star_search", "edge")
def test_theta_star_corners(grader):
    """theta_star_search handles tiny maps, and cuts no corner"""
    grader.check(THETA_STAR, GRID_CORNERS)


@number("6.6")
@weight(1)
@tags("theta_star_search", "efficiency")
def test_theta_star_efficiency(grader):
    """theta_star_search expands no cell whose f is too high"""
    grader.check(THETA_STAR, SHORT_CUTS, CLUTTERED)
