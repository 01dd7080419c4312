"""The tests that students see when marks are published."""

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
# The smallest graphs that expose each known mistake, so that none depends on the seed.
WITNESSES = both_ways(
    graph("S>A 2, A>G 1, S>G 4"),
    graph("S>A 3, A>G 2, S>G 4"),
    graph("S>A 1, S>B 4, A>B 2, B>G 5", {"B": 1}),
    graph("S>A 1, S>B 2, A>B 5, B>G 1, S>G 5"),
    graph("S>A 1, S>B 1, A>C 1, B>C 1, C>D 1, D>G 5", {"C": 1, "D": 2}),
    graph("S>A 1.5, A>G 0.75, S>G 2.5"),
    graph("S>A, A>S, A>B, B>A, B>C, C>G 3", {"S": 1, "A": 1, "B": 2, "C": 3}),
    graph("S>A, S>B, A>G 3, B>G 3", {"A": 2.25, "B": 2.5}),
    # Near-ties: h times 1.1 returns the wrong path, and h times 0.8 expands A.
    graph("S>A 1, A>G 100, S>G 102", {"A": 100}),
    graph("S>A 1, A>G 100, S>G 100", {"A": 100}),
)
ROMANIA = [road_trip("Arad", "Bucharest"), road_trip("Lugoj", "Fagaras")]
WEIGHTS = [1, 1.5, 2, 5]

GREEDY_GRAPHS = [
    GREEDY.ordinary(*WITNESSES, *ROMANIA),
    GREEDY.corpus("varied", 80, 11, COSTS, ordinary=True),
    GREEDY.crowded(10, states=30),
]
ASTAR_GRAPHS = [
    ASTAR.ordinary(*WITNESSES, *ROMANIA),
    ASTAR.corpus("varied", 80, 12, [*COSTS, 11, 15], ordinary=True),
    ASTAR.corpus("tied", 30, 10, [1, 2], ordinary=True),
    ASTAR.corpus("near ties", 40, 11, [20, 21, 22, 40, 41, 43, 62], ordinary=True),
    ASTAR.crowded(12, states=30),
]
WEIGHTED_GRAPHS = [
    WEIGHTED.ordinary(*WITNESSES, arguments=[1]) + WEIGHTED.ordinary(*WITNESSES, arguments=[2]),
    WEIGHTED.corpus("varied", 80, 11, [*COSTS, 11, 15], arguments=WEIGHTS, ordinary=True),
    WEIGHTED.crowded(12, states=30, arguments=[1.25, 1.5, 2, 3]),
]
IDA_STAR_GRAPHS = [
    IDA_STAR.ordinary(*WITNESSES, *ROMANIA),
    IDA_STAR.corpus("varied", 80, 10, COSTS, ordinary=True),
]
BEAM_GRAPHS = [
    BEAM.ordinary(
        # A state that was dropped may come back, and one that is reached twice takes one place.
        graph("S>A 2, S>B 2, A>B 2, B>G 2", {"S": 3, "A": 1, "B": 2}, 1),
        graph("S>A, S>B, A>C, B>C, B>D, D>G 2", {"S": 1, "A": 1, "B": 1, "C": 1, "D": 2}, 2),
        graph("S>A, A>B, B>S, B>A, B>C, C>G 4", {"S": 1, "A": 2, "B": 2, "C": 3}, 1),
        *both_ways(graph("S>A, S>B, A>G 3, B>G 3", {"A": 2.25, "B": 2.5}, 1)),
        *(road_trip("Timisoara", "Bucharest", width) for width in (1, 2, 3)),
    ),
    BEAM.corpus("varied", 80, 14, COSTS, arguments=[1, 2, 2, 3], ordinary=True),
    BEAM.crowded(20, states=18, arguments=[2, 3, 5]),
]
GRIDS = ASTAR_ON_GRIDS.corpus("grids", 6, 14, 9, blocked=0.2)

GREEDY_CORNERS = corner_sets(GREEDY, hidden=True)
ASTAR_CORNERS = corner_sets(ASTAR, hidden=True)
WEIGHTED_CORNERS = corner_sets(WEIGHTED, 1.5, hidden=True)
IDA_STAR_CORNERS = corner_sets(IDA_STAR, hidden=True)
BEAM_CORNERS = corner_sets(BEAM, 2, hidden=True)
INCONSISTENT = [graph("S>A 1, S>B 3, A>B 1, B>G 3", {"A": 4})]
INCONSISTENT_ADVICE = (
    "with a heuristic that is admissible but not consistent, your search misses the cheapest"
    " path. To handle one, expand a state again whenever a cheaper path to it turns up."
)

CLUTTERED = THETA_STAR.corpus("cluttered", 25, 12, 8, blocked=0.2)
# Maps on which rare faults show, so that none depends on the seed.
AWKWARD = [
    grid(picture, ordinary=True)
    for picture in (
        "..#.#....#.. ......#.#.#G .......#.... .#.........."
        " ...#..#..... ....#.#..... S........... ..#.#.....##",
        "........#... .....##....G ...#..#.#... #..........#"
        " ...#........ ...#........ .......#.... S#.#...###.#",
        "..........#. .#......#.#. ....#.#..... ........#.##"
        " ...#........ ...#......#G S....#..#... .......#.#..",
        "..#...##.... .#.#...#.... ...#........ S#.........."
        " ............ ..##....#... ......#..... ..........#G",
    )
]
SHORT_CUTS = [
    grid(picture, shorter=True, ordinary=True)
    for picture in (
        "S...... ....... ......G",
        "S.. ... ... ... ..G",
        "S......... .......... ....##.... ....##.... .......... .........G",
        "......... ......... ....#.... S...#...G ....#.... ....#....",
        "S........ ......... ######... ......... ......... G........",
    )
]
# Here a path by grid moves that is straightened afterwards is no shorter.
TAUT = [
    grid(picture, shorter=True, taut=True, ordinary=True)
    for picture in (
        "............. S............ .........##.. .........##G. .............",
        "............ S##......... .##......... ...........G",
        "#.....G. #..#.... ##.#.... S..#.... ........ ........",
        ".......# S....... ...####. ...#.G.. ...#.... ...#.... ........",
    )
]
MAP_CORNERS = [
    [grid(picture) for picture in ("S", "SG", "S. #G", "G...S")],
    [grid("S... .##. ...G", before=grid("S... .... ...G")), winding_grid(12, 12)],
    [grid(picture) for picture in ("S#G", "S# #G", "S..#. ...#G")],
]


@number("1.5")
@weight(2)
@tags("greedy_search", "answer")
def test_greedy_answer(grader):
    """greedy_search finds a path in random graphs"""
    grader.check(GREEDY, *GREEDY_GRAPHS)


@number("1.6")
@weight(2)
@tags("greedy_search", "soundness")
def test_greedy_soundness(grader):
    """greedy_search expands the lowest h first in random graphs"""
    grader.check(GREEDY, *GREEDY_GRAPHS)


@number("1.7")
@weight(3)
@tags("greedy_search", "efficiency")
def test_greedy_efficiency(grader):
    """greedy_search expands nothing needlessly in random graphs"""
    grader.check(GREEDY, *GREEDY_GRAPHS)


@number("1.8")
@weight(2)
@tags("greedy_search", "edge")
def test_greedy_corners(grader):
    """greedy_search handles more corners of the same kinds"""
    grader.check(GREEDY, *GREEDY_CORNERS)


@number("2.5")
@weight(5.5)
@tags("astar_search", "answer")
def test_astar_answer(grader):
    """astar_search finds a cheapest path in random graphs"""
    grader.check(ASTAR, *ASTAR_GRAPHS)
    grader.check(ASTAR_ON_GRIDS, GRIDS)


@number("2.6")
@weight(4)
@tags("astar_search", "soundness")
def test_astar_soundness(grader):
    """astar_search expands the lowest f first in random graphs"""
    grader.check(ASTAR, *ASTAR_GRAPHS)


@number("2.7")
@weight(6)
@tags("astar_search", "efficiency")
def test_astar_efficiency(grader):
    """astar_search expands nothing twice or too costly in random graphs"""
    grader.check(ASTAR, *ASTAR_GRAPHS)


@number("2.8")
@weight(4.5)
@tags("astar_search", "edge")
def test_astar_corners(grader):
    """astar_search handles more corners of the same kinds"""
    grader.check(ASTAR, *ASTAR_CORNERS)
    grader.advise(ASTAR, INCONSISTENT, INCONSISTENT_ADVICE)


@number("3.5")
@weight(2)
@tags("weighted_astar_search", "answer")
def test_weighted_answer(grader):
    """weighted_astar_search keeps within its cost bound in random graphs"""
    grader.check(WEIGHTED, *WEIGHTED_GRAPHS)


@number("3.6")
@weight(1.5)
@tags("weighted_astar_search", "soundness")
def test_weighted_soundness(grader):
    """weighted_astar_search expands the lowest weighted f first in random graphs"""
    grader.check(WEIGHTED, *WEIGHTED_GRAPHS)


@number("3.7")
@weight(3)
@tags("weighted_astar_search", "efficiency")
def test_weighted_efficiency(grader):
    """weighted_astar_search expands nothing needlessly in random graphs"""
    grader.check(WEIGHTED, *WEIGHTED_GRAPHS)


@number("3.8")
@weight(1.5)
@tags("weighted_astar_search", "edge")
def test_weighted_corners(grader):
    """weighted_astar_search handles more corners of the same kinds"""
    grader.check(WEIGHTED, *WEIGHTED_CORNERS)


@number("4.5")
@weight(3)
@tags("ida_star_search", "answer")
def test_ida_star_answer(grader):
    """ida_star_search finds a cheapest path in random graphs"""
    grader.check(IDA_STAR, *IDA_STAR_GRAPHS)


@number("4.6")
@weight(2.5)
@tags("ida_star_search", "soundness")
def test_ida_star_soundness(grader):
    """ida_star_search raises its bound to the next f each round in random graphs"""
    grader.check(IDA_STAR, *IDA_STAR_GRAPHS)


@number("4.7")
@weight(4)
@tags("ida_star_search", "efficiency")
def test_ida_star_efficiency(grader):
    """ida_star_search wastes no round in random graphs"""
    grader.check(IDA_STAR, *IDA_STAR_GRAPHS)


@number("4.8")
@weight(2.5)
@tags("ida_star_search", "edge")
def test_ida_star_corners(grader):
    """ida_star_search handles more corners of the same kinds"""
    grader.check(IDA_STAR, *IDA_STAR_CORNERS)


@number("5.5")
@weight(2.5)
@tags("beam_search", "answer")
def test_beam_answer(grader):
    """beam_search returns what its beam finds in random graphs"""
    grader.check(BEAM, *BEAM_GRAPHS)


@number("5.6")
@weight(1.5)
@tags("beam_search", "soundness")
def test_beam_soundness(grader):
    """beam_search keeps the best of each layer in random graphs"""
    grader.check(BEAM, *BEAM_GRAPHS)


@number("5.7")
@weight(3)
@tags("beam_search", "efficiency")
def test_beam_efficiency(grader):
    """beam_search expands no state twice in random graphs"""
    grader.check(BEAM, *BEAM_GRAPHS)


@number("5.8")
@weight(2)
@tags("beam_search", "edge")
def test_beam_corners(grader):
    """beam_search handles more corners of the same kinds"""
    grader.check(BEAM, *BEAM_CORNERS)


@number("6.3")
@weight(2)
@tags("theta_star_search", "answer")
def test_theta_star_cluttered(grader):
    """theta_star_search is never longer than grid moves in cluttered maps"""
    grader.check(THETA_STAR, AWKWARD, CLUTTERED)


@number("6.4")
@weight(2.5)
@tags("theta_star_search", "answer")
def test_theta_star_short_cuts(grader):
    """theta_star_search beats grid moves where there is room to"""
    grader.check(THETA_STAR, SHORT_CUTS, TAUT)


@number("6.5")
@weight(2)
@tags("theta_star_search", "edge")
def test_theta_star_corners(grader):
    """theta_star_search handles more corners of the same kinds"""
    grader.check(THETA_STAR, *MAP_CORNERS)


@number("6.6")
@weight(3)
@tags("theta_star_search", "efficiency")
def test_theta_star_efficiency(grader):
    """theta_star_search expands no cell needlessly in other maps"""
    grader.check(THETA_STAR, SHORT_CUTS, TAUT, AWKWARD, CLUTTERED)
