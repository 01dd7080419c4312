"""The tests that students see at once, and get in their kit. Each list starts with its smallest."""

from branchmark.suite import load_reference, number, tags, weight
from branchmark.suite.graphs import (
    GraphJudge,
    GridJudge,
    ProblemModelJudge,
    both_ways,
    corner_sets,
    graph,
    road_trip,
)

BACKTRACKING = GraphJudge("backtracking_search", "backtracking")
DFS = GraphJudge("depth_first_search", "depth-first")
BFS = GraphJudge("breadth_first_search", "breadth-first")
DEEPENING = GraphJudge("iterative_deepening_search", "iterative deepening")
UCS = GraphJudge("uniform_cost_search", "uniform-cost")
UCS_ON_GRIDS = GridJudge("uniform_cost_search")
FOXES = ProblemModelJudge("FoxesAndChickens", load_reference(__file__).FoxesAndChickens)

COSTS = [0.5, 1, 1.25, 2, 3, 4.5, 7]
SMALL = [
    graph("S>A, A>G"),
    graph("S>A 1, A>G 1, S>G 3"),
    graph("S>G 3, S>A 2, A>G 2"),
    graph("S>A, A>G, S>B, B>C 2, C>D"),
    *both_ways(
        graph("S>A, A>B, B>A, B>G"),
        graph("S>A 1, S>B 3, A>B 1, B>G 3"),
        graph("S>A 0.75, A>G 0.75, S>G 1.25"),
        graph("S>A, A>S, A>B, B>C, C>G"),
    ),
]
# Dead ends that are reached twice, for a search that goes deep before it tries the way out.
DEAD_ENDS = both_ways(
    graph("S>A, S>D, D>G 9, A>B, A>C, B>C, C>B"),
    graph("S>A, S>E, E>G 9, A>B, A>C, B>D, C>D"),
)
# The first path is dear, and is found after a second route to a dead end.
DETOURS = both_ways(
    graph("S>A 5, S>H, H>G, A>B, A>C, B>D, C>D, A>E, E>G"),
    graph("S>A, S>H, H>G, A>B, B>C, B>D, C>D, D>C, A>E, E>G"),
    graph("S>A, S>H 2, H>G, A>B, B>C, C>D, A>F, F>C, A>E, E>G 3"),
)
ROMANIA = road_trip("Oradea", "Craiova") | {"answer_only": True}

BACKTRACKING_GRAPHS = [
    BACKTRACKING.ordinary(
        *SMALL,
        *DEAD_ENDS,
        *DETOURS,
        graph(
            "H>G 1, C>E 0.5, A>D 1.25, C>I 1.5, A>H 3, S>A 1.25, C>D 0.5, S>B 7, E>I 2, I>G 4.5,"
            " H>B 0.5, S>C 1, C>F 2.75, E>H 0.5"
        ),
        graph(
            "A>B 4.5, H>B 1, S>B 1.5, I>C 3, E>F 1, I>Z 4.5, H>G 1, F>H 4.5, E>B 1, S>A 2.75,"
            " H>I 2.75, B>E 7, D>E 1.5, B>D 0.5, B>C 1.5",
            goals=["G", "Z"],
        ),
        ROMANIA,
    ),
    BACKTRACKING.examples(BACKTRACKING.corpus("varied", 12, 11, COSTS, ordinary=True)),
]
DFS_GRAPHS = [
    DFS.ordinary(
        *SMALL,
        *DEAD_ENDS,
        *both_ways(
            graph("S>A, S>B 5, A>C, A>D, A>E, D>G, B>F, B>H, B>I, H>G"),
            graph("S>A 7, S>B, A>C, A>D, D>G, B>E, B>F, F>G"),
        ),
        graph("D>E, A>C, A>E, B>F, C>G, S>A, E>F, B>D, A>D, C>F, S>B 9"),
        graph("G>C, C>B, E>F, B>C, S>D 5, S>A, F>D, D>E, A>C, D>Z, A>B", goals=["G", "Z"]),
        graph("S>B 7, E>G, A>D, A>F, D>E, S>A, B>F, C>G 9, A>C"),
        ROMANIA,
    )
]
BFS_GRAPHS = [
    BFS.ordinary(
        *SMALL,
        graph("S>A, S>B 9, A>C, B>D, C>G, D>Z", goals=["G", "Z"]),
        *both_ways(graph("S>A, S>B 5, A>C, B>C, A>B, C>D, D>G")),
        graph("D>E, S>A, E>G, H>A, G>C, A>C 7, B>D, E>F, C>A, D>F, B>E 5, D>G, F>H, H>I, A>B"),
        graph("F>G, S>C 7, E>A, S>E, C>E, A>B, B>D, B>F, B>C, S>A 3, D>B, C>G 7, D>A"),
        ROMANIA,
    )
]
DEEPENING_GRAPHS = [
    DEEPENING.ordinary(
        *SMALL,
        *DEAD_ENDS,
        graph(
            "S>A, H>I, F>G, D>K, G>E, A>C, S>B, J>K, E>J, B>D, D>F, D>H, F>I, E>K, B>E, B>K, F>J"
        ),
        graph(
            "K>G, H>I, G>B, S>D, F>C, E>J, C>B, D>B, I>K, S>A, K>E, E>H, E>F, A>C, A>B, I>C, F>G,"
            " D>E"
        ),
        ROMANIA,
    ),
    DEEPENING.examples(DEEPENING.corpus("varied", 12, 11, COSTS, ordinary=True)),
]
UCS_GRAPHS = [
    UCS.ordinary(
        *SMALL,
        graph("S>A 1, S>B 4, S>C 7, A>C 1, B>G 4"),
        graph("S>A 1, S>B 1, A>C 1, B>C 1, B>Z 4, C>G 2", goals=["G", "Z"]),
        graph(
            "E>F 1, B>H 2.75, A>B 1.25, S>D 2.75, F>G 2, C>I 7, F>H 0.5, C>J 2, D>H 7, S>B 1.5,"
            " E>J 7, D>E 1.25, F>I 2.75, A>C 1, S>J 7, S>A 2, H>I 0.5, E>G 4.5"
        ),
        # A heap that is out of order shows only when many states wait in it.
        graph(
            "S>A 118, S>B 105, S>C 18, S>D 64, S>E 38, S>F 71, S>H 27, S>I 142, S>J 127, S>K 174,"
            " S>L 33, S>M 168, H>A 51, C>A 37, H>B 18, L>B 37, C>D 46, L>E 1, C>E 18, L>F 33,"
            " D>F 10, C>H 4, L>I 87, D>I 61, F>J 51, L>J 20, M>K 7, H>L 2, C>L 19, H>M 139,"
            " D>M 76, M>G 230, I>G 215"
        ),
        *UCS.examples(UCS.crowded(3, states=24)),
        ROMANIA,
    )
]
GRIDS = list(UCS_ON_GRIDS.corpus("grids", 2, 10, 7, blocked=0.2).cases("public"))

BACKTRACKING_CORNERS = corner_sets(BACKTRACKING)
DFS_CORNERS = corner_sets(DFS)
BFS_CORNERS = corner_sets(BFS)
DEEPENING_CORNERS = corner_sets(DEEPENING)
UCS_CORNERS = corner_sets(UCS)


@number("1.1")
@weight(1.5)
@tags("backtracking_search", "answer")
def test_backtracking_answer(grader):
    """backtracking_search finds a cheapest path"""
    grader.check(BACKTRACKING, *BACKTRACKING_GRAPHS)


@number("1.2")
@weight(1)
@tags("backtracking_search", "soundness")
def test_backtracking_soundness(grader):
    """backtracking_search follows one path at a time"""
    grader.check(BACKTRACKING, *BACKTRACKING_GRAPHS)


@number("1.3")
@weight(1.5)
@tags("backtracking_search", "efficiency")
def test_backtracking_efficiency(grader):
    """backtracking_search tries no path twice"""
    grader.check(BACKTRACKING, *BACKTRACKING_GRAPHS)


@number("1.4")
@weight(1)
@tags("backtracking_search", "edge")
def test_backtracking_corners(grader):
    """backtracking_search handles corners: no path, odd states and costs, a second call"""
    grader.check(BACKTRACKING, *BACKTRACKING_CORNERS)


@number("2.1")
@weight(1.5)
@tags("depth_first_search", "answer")
def test_dfs_answer(grader):
    """depth_first_search finds a path"""
    grader.check(DFS, *DFS_GRAPHS)


@number("2.2")
@weight(1)
@tags("depth_first_search", "soundness")
def test_dfs_soundness(grader):
    """depth_first_search finishes its newest branch first"""
    grader.check(DFS, *DFS_GRAPHS)


@number("2.3")
@weight(1.5)
@tags("depth_first_search", "efficiency")
def test_dfs_efficiency(grader):
    """depth_first_search expands no state twice"""
    grader.check(DFS, *DFS_GRAPHS)


@number("2.4")
@weight(1)
@tags("depth_first_search", "edge")
def test_dfs_corners(grader):
    """depth_first_search handles corners: no path, odd states and costs, a second call"""
    grader.check(DFS, *DFS_CORNERS)


@number("3.1")
@weight(1.5)
@tags("breadth_first_search", "answer")
def test_bfs_answer(grader):
    """breadth_first_search finds a path with the fewest actions"""
    grader.check(BFS, *BFS_GRAPHS)


@number("3.2")
@weight(1)
@tags("breadth_first_search", "soundness")
def test_bfs_soundness(grader):
    """breadth_first_search expands the shallowest state first"""
    grader.check(BFS, *BFS_GRAPHS)


@number("3.3")
@weight(1.5)
@tags("breadth_first_search", "efficiency")
def test_bfs_efficiency(grader):
    """breadth_first_search expands nothing twice or too deep"""
    grader.check(BFS, *BFS_GRAPHS)


@number("3.4")
@weight(1)
@tags("breadth_first_search", "edge")
def test_bfs_corners(grader):
    """breadth_first_search handles corners: no path, odd states and costs, a second call"""
    grader.check(BFS, *BFS_CORNERS)


@number("4.1")
@weight(1.5)
@tags("iterative_deepening_search", "answer")
def test_deepening_answer(grader):
    """iterative_deepening_search finds a path with the fewest actions"""
    grader.check(DEEPENING, *DEEPENING_GRAPHS)


@number("4.2")
@weight(1)
@tags("iterative_deepening_search", "soundness")
def test_deepening_soundness(grader):
    """iterative_deepening_search goes one level deeper each round"""
    grader.check(DEEPENING, *DEEPENING_GRAPHS)


@number("4.3")
@weight(1.5)
@tags("iterative_deepening_search", "efficiency")
def test_deepening_efficiency(grader):
    """iterative_deepening_search stops when it should"""
    grader.check(DEEPENING, *DEEPENING_GRAPHS)


@number("4.4")
@weight(1)
@tags("iterative_deepening_search", "edge")
def test_deepening_corners(grader):
    """iterative_deepening_search handles corners: no path, odd states and costs, a second call"""
    grader.check(DEEPENING, *DEEPENING_CORNERS)


@number("5.1")
@weight(2)
@tags("uniform_cost_search", "answer")
def test_ucs_answer(grader):
    """uniform_cost_search finds a cheapest path"""
    grader.check(UCS, *UCS_GRAPHS)
    grader.check(UCS_ON_GRIDS, GRIDS)


@number("5.2")
@weight(1.5)
@tags("uniform_cost_search", "soundness")
def test_ucs_soundness(grader):
    """uniform_cost_search expands the cheapest state first"""
    grader.check(UCS, *UCS_GRAPHS)


@number("5.3")
@weight(2.5)
@tags("uniform_cost_search", "efficiency")
def test_ucs_efficiency(grader):
    """uniform_cost_search expands nothing twice or too costly"""
    grader.check(UCS, *UCS_GRAPHS)


@number("5.4")
@weight(2)
@tags("uniform_cost_search", "edge")
def test_ucs_corners(grader):
    """uniform_cost_search handles corners: no path, odd states and costs, a second call"""
    grader.check(UCS, *UCS_CORNERS)


@number("6.1")
@weight(3)
@tags("FoxesAndChickens", "answer")
def test_foxes(grader):
    """FoxesAndChickens follows the rules for a few numbers and boats"""
    sizes = [(1, 1, 2), (2, 2, 2), (3, 3, 2), (2, 3, 2), (1, 3, 3), (3, 4, 4)]
    grader.check(FOXES, [FOXES.case(*size) for size in sizes])


@number("6.4")
@weight(1)
@tags("FoxesAndChickens", "edge")
def test_foxes_corners(grader):
    """FoxesAndChickens handles corners: one kind of animal, odd sizes, two puzzles at once"""
    sizes = [(2, 0, 1), (0, 2, 3), (1, 1, 1), (1, 2, 7), (1, 10, 2)]
    together = FOXES.case(2, 3, 3) | {"beside": [3, 3, 2]}
    grader.check(FOXES, [*(FOXES.case(*size) for size in sizes), together])
