"""The tests that students see at once, and get in their kit. Each list starts with its smallest."""

from branchmark.suite import number, tags, weight
from branchmark.suite.graphs import (
    GraphJudge,
    GridJudge,
    WaypointJudge,
    both_ways,
    corner_sets,
    graph,
    grid,
    road_trip,
    winding_grid,
)

GREEDY = GraphJudge("greedy_search", "greedy")
ASTAR = GraphJudge("astar_search", "A*")
ASTAR_ON_GRIDS = GridJudge("astar_search", informed=True)
WEIGHTED = GraphJudge("weighted_astar_search", "weighted A*")
IDA_STAR = GraphJudge("ida_star_search", "IDA*")
BEAM = GraphJudge("beam_search", "beam")
THETA_STAR = WaypointJudge("theta_star_search")

COSTS = [0.5, 1, 1.25, 2, 3, 4.5, 7]
SMALL = [
    graph("S>A 1, A>G 1, S>G 3", {"S": 2, "A": 1}),
    graph("S>G 3, S>A 2, A>G 2"),
    graph("S>A 1, S>B 3, A>B 1, B>G 3", {"B": 1}),
    graph("S>A 1, S>B 2, A>G 9, B>G 3", {"S": 5, "A": 8, "B": 3}),
    graph("S>A 1, S>B 4, A>G 6, B>G 5", {"S": 6, "A": 6, "B": 4}),
    graph("S>A 1, A>B 1, B>A 1, B>G 5", {"S": 2, "A": 1, "B": 2}),
    graph("S>A 1, A>S 1, A>B 1, B>G 5", {"S": 1, "A": 1, "B": 2}),
    graph("S>A, S>B, A>B, B>A, B>C, A>C, C>Z 3", {"A": 1, "B": 1, "C": 2}, goals=["G", "Z"]),
    graph("S>A 1, A>G 1, S>B 3, B>C 1", {"A": 1, "B": 2, "C": 3}),
    graph("S>A 1, S>B 4, S>C 7, A>C 1, B>G 4", {"A": 1, "B": 2, "C": 1}),
    # The most promising way is a dead end.
    *both_ways(graph("S>A, S>B, A>C, B>D, D>G 2", {"S": 2, "A": 1, "B": 3, "C": 1, "D": 2})),
    *both_ways(graph("S>A 0.75, A>G 0.75, S>G 1.25"), graph("S>A 0.5, A>G 0.75, S>G 1.5")),
]
# No other algorithm takes these states in the order of greedy search, or of a beam.
SPOKES = "S>A 2, S>B 8, S>C 1, S>D 9, S>E 3, S>F 7, S>H 4, S>I 5, S>J 12, E>G 9"
FANS = both_ways(
    graph(SPOKES, {"A": 6, "B": 2, "C": 7.5, "D": 1, "E": 9, "F": 4, "H": 8, "I": 3, "J": 5}),
    graph(SPOKES, {"A": 4, "B": 7, "C": 3, "D": 5.5, "E": 8.5, "F": 1, "H": 6, "I": 8, "J": 2}),
)
LANES = "S>A, S>B, S>C, S>D, A>E 4, B>F 4, C>H 4, D>I 4, E>J 4, F>K 4, H>J 4, I>K 4, J>G 4, K>G 4"
LAYERS = both_ways(
    graph(
        LANES, {"A": 8, "B": 6, "C": 9, "D": 7, "E": 5, "F": 3, "H": 5.5, "I": 4, "J": 2, "K": 1}, 2
    ),
    graph(
        LANES, {"A": 6, "B": 9, "C": 8, "D": 7, "E": 4, "F": 5, "H": 4.5, "I": 3, "J": 1, "K": 2}, 2
    ),
)
ROMANIA = road_trip("Oradea", "Craiova") | {"answer_only": True}

GREEDY_GRAPHS = [
    GREEDY.ordinary(
        *SMALL, *both_ways(graph("S>A, S>B, A>G 2, B>G 2", {"A": 1.25, "B": 1.5})), ROMANIA
    ),
    GREEDY.examples(GREEDY.corpus("varied", 8, 12, COSTS, ordinary=True)),
    GREEDY.ordinary(*FANS),
]
ASTAR_GRAPHS = [
    ASTAR.ordinary(*SMALL, ROMANIA),
    ASTAR.examples(ASTAR.corpus("varied", 5, 12, COSTS, ordinary=True)),
    # A heap that is out of order shows only when many states wait in it.
    ASTAR.examples(ASTAR.crowded(3, states=24)),
]
WEIGHTED_GRAPHS = [
    WEIGHTED.ordinary(*SMALL, ROMANIA, arguments=[2]),
    WEIGHTED.examples(
        WEIGHTED.corpus("varied", 6, 12, COSTS, arguments=[1, 1.5, 5], ordinary=True)
    ),
    WEIGHTED.examples(WEIGHTED.crowded(3, states=25, arguments=[1.25, 1.5])),
    WEIGHTED.examples(WEIGHTED.crowded(2, states=12, arguments=[3])),
]
IDA_STAR_GRAPHS = [
    IDA_STAR.ordinary(*SMALL, ROMANIA),
    IDA_STAR.examples(IDA_STAR.corpus("varied", 16, 12, COSTS, ordinary=True)),
]
BEAM_GRAPHS = [
    BEAM.ordinary(
        graph("S>A 2, S>B 2, A>C 2, B>G 2", {"S": 3, "A": 1, "B": 2, "C": 1}, 2),
        graph("S>A 9, S>B 3, A>G 3, B>G 3", {"S": 3, "A": 1, "B": 2}, 1),
        # A state that was dropped may come back, but one that has been in a beam may not.
        graph("S>A 3, S>B 3, A>B 3, B>G 3", {"S": 3, "A": 1.25, "B": 1.5}, 1),
        graph("S>A, A>S, A>B, B>A, B>C, C>G 3", {"S": 1, "A": 1, "B": 2, "C": 3}, 1),
        graph("S>A, S>B, A>C, B>C, A>D, D>G 3", {"S": 1, "A": 1, "B": 2, "C": 1, "D": 2}, 2),
        graph("S>A, S>B, S>C, S>D, S>E, C>G 3", {"A": 1, "B": 2, "C": 3, "D": 4, "E": 5}, 3),
        *LAYERS,
        road_trip("Oradea", "Craiova", 2) | {"answer_only": True},
    ),
    BEAM.examples(BEAM.corpus("varied", 4, 12, COSTS, arguments=[1, 2], ordinary=True)),
    BEAM.examples(BEAM.crowded(2, states=12, arguments=[2])),
]
GRIDS = list(ASTAR_ON_GRIDS.corpus("grids", 2, 10, 7, blocked=0.2).cases("public"))

GREEDY_CORNERS = corner_sets(GREEDY)
ASTAR_CORNERS = corner_sets(ASTAR)
WEIGHTED_CORNERS = corner_sets(WEIGHTED, 1.5)
IDA_STAR_CORNERS = corner_sets(IDA_STAR)
BEAM_CORNERS = corner_sets(BEAM, 2)

MAPS = [
    grid("S.. ..G", shorter=True, ordinary=True),
    grid("S#G .#. ...", ordinary=True),
    grid("S...... ....... ..##... ......G", shorter=True, ordinary=True),
    # Here a path by grid moves that is straightened afterwards is no shorter.
    *(
        grid(picture, shorter=True, taut=True, ordinary=True)
        for picture in (
            "S........ ......#.. ......#G. .........",
            "........... ........##G ........##. S..........",
            "..........G .##........ S##........ ...........",
        )
    ),
    *THETA_STAR.corpus("cluttered", 20, 12, 8, blocked=0.2).cases("public"),
]
MAP_CORNERS = [
    [grid("S"), grid("S.. .#. ..G", before=grid("S.. ... ..G")), winding_grid(11, 10)],
    [grid("S#G"), grid("S.# .#. #.G")],
]


@number("1.1")
@weight(1)
@tags("greedy_search", "answer")
def test_greedy_answer(grader):
    """greedy_search finds a path"""
    grader.check(GREEDY, *GREEDY_GRAPHS)


@number("1.2")
@weight(1)
@tags("greedy_search", "soundness")
def test_greedy_soundness(grader):
    """greedy_search expands the lowest h first"""
    grader.check(GREEDY, *GREEDY_GRAPHS)


@number("1.3")
@weight(1)
@tags("greedy_search", "efficiency")
def test_greedy_efficiency(grader):
    """greedy_search expands nothing needlessly"""
    grader.check(GREEDY, *GREEDY_GRAPHS)


@number("1.4")
@weight(1)
@tags("greedy_search", "edge")
def test_greedy_corners(grader):
    """greedy_search handles corners: no path, odd states and costs, a second call"""
    grader.check(GREEDY, *GREEDY_CORNERS)


@number("2.1")
@weight(2.5)
@tags("astar_search", "answer")
def test_astar_answer(grader):
    """astar_search finds a cheapest path"""
    grader.check(ASTAR, *ASTAR_GRAPHS)
    grader.check(ASTAR_ON_GRIDS, GRIDS)


@number("2.2")
@weight(1.5)
@tags("astar_search", "soundness")
def test_astar_soundness(grader):
    """astar_search expands the lowest f first"""
    grader.check(ASTAR, *ASTAR_GRAPHS)


@number("2.3")
@weight(3)
@tags("astar_search", "efficiency")
def test_astar_efficiency(grader):
    """astar_search expands nothing twice or too costly"""
    grader.check(ASTAR, *ASTAR_GRAPHS)


@number("2.4")
@weight(2)
@tags("astar_search", "edge")
def test_astar_corners(grader):
    """astar_search handles corners: no path, odd states and costs, a second call"""
    grader.check(ASTAR, *ASTAR_CORNERS)


@number("3.1")
@weight(1)
@tags("weighted_astar_search", "answer")
def test_weighted_answer(grader):
    """weighted_astar_search keeps within its cost bound"""
    grader.check(WEIGHTED, *WEIGHTED_GRAPHS)


@number("3.2")
@weight(1)
@tags("weighted_astar_search", "soundness")
def test_weighted_soundness(grader):
    """weighted_astar_search expands the lowest weighted f first"""
    grader.check(WEIGHTED, *WEIGHTED_GRAPHS)


@number("3.3")
@weight(1)
@tags("weighted_astar_search", "efficiency")
def test_weighted_efficiency(grader):
    """weighted_astar_search expands nothing needlessly"""
    grader.check(WEIGHTED, *WEIGHTED_GRAPHS)


@number("3.4")
@weight(1)
@tags("weighted_astar_search", "edge")
def test_weighted_corners(grader):
    """weighted_astar_search handles corners: no path, odd states and costs, a second call"""
    grader.check(WEIGHTED, *WEIGHTED_CORNERS)


@number("4.1")
@weight(1.5)
@tags("ida_star_search", "answer")
def test_ida_star_answer(grader):
    """ida_star_search finds a cheapest path"""
    grader.check(IDA_STAR, *IDA_STAR_GRAPHS)


@number("4.2")
@weight(1)
@tags("ida_star_search", "soundness")
def test_ida_star_soundness(grader):
    """ida_star_search raises its bound to the next f each round"""
    grader.check(IDA_STAR, *IDA_STAR_GRAPHS)


@number("4.3")
@weight(2)
@tags("ida_star_search", "efficiency")
def test_ida_star_efficiency(grader):
    """ida_star_search wastes no round"""
    grader.check(IDA_STAR, *IDA_STAR_GRAPHS)


@number("4.4")
@weight(1.5)
@tags("ida_star_search", "edge")
def test_ida_star_corners(grader):
    """ida_star_search handles corners: no path, odd states and costs, a second call"""
    grader.check(IDA_STAR, *IDA_STAR_CORNERS)


@number("5.1")
@weight(1.5)
@tags("beam_search", "answer")
def test_beam_answer(grader):
    """beam_search returns what its beam finds"""
    grader.check(BEAM, *BEAM_GRAPHS)


@number("5.2")
@weight(1)
@tags("beam_search", "soundness")
def test_beam_soundness(grader):
    """beam_search keeps the best of each layer"""
    grader.check(BEAM, *BEAM_GRAPHS)


@number("5.3")
@weight(1.5)
@tags("beam_search", "efficiency")
def test_beam_efficiency(grader):
    """beam_search expands no state twice"""
    grader.check(BEAM, *BEAM_GRAPHS)


@number("5.4")
@weight(1)
@tags("beam_search", "edge")
def test_beam_corners(grader):
    """beam_search handles corners: no path, odd states and costs, a second call"""
    grader.check(BEAM, *BEAM_CORNERS)


@number("6.1")
@weight(2)
@tags("theta_star_search", "answer")
def test_theta_star(grader):
    """theta_star_search takes straight lines, and goes round walls"""
    grader.check(THETA_STAR, MAPS)


@number("6.2")
@weight(1)
@tags("theta_star_search", "edge")
def test_theta_star_corners(grader):
    """theta_star_search handles corners: no path, a long way, a second call"""
    grader.check(THETA_STAR, *MAP_CORNERS)


@number("6.7")
@weight(1.5)
@tags("theta_star_search", "efficiency")
def test_theta_star_efficiency(grader):
    """theta_star_search expands no cell needlessly"""
    grader.check(THETA_STAR, MAPS)
