"""The tests that students see when marks are published."""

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

# The smallest graphs that expose each known mistake, so that none depends on the seed.
WITNESSES = [
    *both_ways(
        graph("S>A 2, A>G 1, S>G 4"),
        graph("S>A 3, A>G 2, S>G 4"),
        graph("S>A 1, S>B 4, A>B 2, B>G 5"),
        graph("S>A 1, S>B 2, A>B 5, B>G 1, S>G 5"),
        graph("S>A 1.75, A>G 1.75, S>G 3.25"),
        graph("S>G, S>B, S>A, A>B"),
        graph("S>A, S>B, A>C, B>D, C>E, D>F, E>G"),
        graph("S>A, S>B, A>C, B>C, C>D, D>G"),
        graph("S>A, A>B, S>B, B>C, C>G"),
        graph("S>A, A>S, A>B, B>A, B>C, C>G"),
        graph("S>A 4, S>H, H>G 2, A>B, A>C, B>D, C>D, D>F, A>E, E>G"),
        graph("S>A, S>E, E>F, F>G 7, A>B, A>C, B>C, C>B, B>D, C>D"),
    ),
    road_trip("Arad", "Bucharest"),
    road_trip("Lugoj", "Fagaras"),
]
COSTS = [0.5, 1.25, 2.75, *range(1, 10)]

BACKTRACKING_GRAPHS = [
    BACKTRACKING.ordinary(*WITNESSES),
    BACKTRACKING.corpus("varied", 80, 9, COSTS, ordinary=True),
]
DFS_GRAPHS = [DFS.ordinary(*WITNESSES), DFS.corpus("varied", 100, 11, COSTS, ordinary=True)]
BFS_GRAPHS = [BFS.ordinary(*WITNESSES), BFS.corpus("varied", 100, 12, COSTS, ordinary=True)]
DEEPENING_GRAPHS = [
    DEEPENING.ordinary(*WITNESSES),
    DEEPENING.corpus("varied", 80, 10, COSTS, ordinary=True),
]
UCS_GRAPHS = [
    UCS.ordinary(*WITNESSES),
    UCS.corpus("varied", 80, 11, COSTS, ordinary=True),
    UCS.corpus("tied", 30, 10, [1, 2], ordinary=True),
    UCS.crowded(12, states=30),
]
GRIDS = UCS_ON_GRIDS.corpus("grids", 6, 14, 9, blocked=0.2)

BACKTRACKING_CORNERS = corner_sets(BACKTRACKING, hidden=True)
DFS_CORNERS = corner_sets(DFS, hidden=True)
BFS_CORNERS = corner_sets(BFS, hidden=True)
DEEPENING_CORNERS = corner_sets(DEEPENING, hidden=True)
UCS_CORNERS = corner_sets(UCS, hidden=True)


@number("1.5")
@weight(2.5)
@tags("backtracking_search", "answer")
def test_backtracking_answer(grader):
    """backtracking_search finds a cheapest path in random graphs"""
    grader.check(BACKTRACKING, *BACKTRACKING_GRAPHS)


@number("1.6")
@weight(1.5)
@tags("backtracking_search", "soundness")
def test_backtracking_soundness(grader):
    """backtracking_search follows one path at a time in random graphs"""
    grader.check(BACKTRACKING, *BACKTRACKING_GRAPHS)


@number("1.7")
@weight(3)
@tags("backtracking_search", "efficiency")
def test_backtracking_efficiency(grader):
    """backtracking_search tries no path twice in random graphs"""
    grader.check(BACKTRACKING, *BACKTRACKING_GRAPHS)


@number("1.8")
@weight(2)
@tags("backtracking_search", "edge")
def test_backtracking_corners(grader):
    """backtracking_search handles more corners of the same kinds"""
    grader.check(BACKTRACKING, *BACKTRACKING_CORNERS)


@number("2.5")
@weight(3)
@tags("depth_first_search", "answer")
def test_dfs_answer(grader):
    """depth_first_search finds a path in random graphs"""
    grader.check(DFS, *DFS_GRAPHS)


@number("2.6")
@weight(2)
@tags("depth_first_search", "soundness")
def test_dfs_soundness(grader):
    """depth_first_search finishes its newest branch first in random graphs"""
    grader.check(DFS, *DFS_GRAPHS)


@number("2.7")
@weight(3.5)
@tags("depth_first_search", "efficiency")
def test_dfs_efficiency(grader):
    """depth_first_search expands no state twice in random graphs"""
    grader.check(DFS, *DFS_GRAPHS)


@number("2.8")
@weight(2.5)
@tags("depth_first_search", "edge")
def test_dfs_corners(grader):
    """depth_first_search handles more corners of the same kinds"""
    grader.check(DFS, *DFS_CORNERS)


@number("3.5")
@weight(3)
@tags("breadth_first_search", "answer")
def test_bfs_answer(grader):
    """breadth_first_search finds a path with the fewest actions in random graphs"""
    grader.check(BFS, *BFS_GRAPHS)


@number("3.6")
@weight(2)
@tags("breadth_first_search", "soundness")
def test_bfs_soundness(grader):
    """breadth_first_search expands the shallowest state first in random graphs"""
    grader.check(BFS, *BFS_GRAPHS)


@number("3.7")
@weight(3.5)
@tags("breadth_first_search", "efficiency")
def test_bfs_efficiency(grader):
    """breadth_first_search expands nothing twice or too deep in random graphs"""
    grader.check(BFS, *BFS_GRAPHS)


@number("3.8")
@weight(2.5)
@tags("breadth_first_search", "edge")
def test_bfs_corners(grader):
    """breadth_first_search handles more corners of the same kinds"""
    grader.check(BFS, *BFS_CORNERS)


@number("4.5")
@weight(3)
@tags("iterative_deepening_search", "answer")
def test_deepening_answer(grader):
    """iterative_deepening_search finds a path with the fewest actions in random graphs"""
    grader.check(DEEPENING, *DEEPENING_GRAPHS)


@number("4.6")
@weight(2)
@tags("iterative_deepening_search", "soundness")
def test_deepening_soundness(grader):
    """iterative_deepening_search goes one level deeper each round in random graphs"""
    grader.check(DEEPENING, *DEEPENING_GRAPHS)


@number("4.7")
@weight(3.5)
@tags("iterative_deepening_search", "efficiency")
def test_deepening_efficiency(grader):
    """iterative_deepening_search stops when it should in random graphs"""
    grader.check(DEEPENING, *DEEPENING_GRAPHS)


@number("4.8")
@weight(2.5)
@tags("iterative_deepening_search", "edge")
def test_deepening_corners(grader):
    """iterative_deepening_search handles more corners of the same kinds"""
    grader.check(DEEPENING, *DEEPENING_CORNERS)


@number("5.5")
@weight(4.5)
@tags("uniform_cost_search", "answer")
def test_ucs_answer(grader):
    """uniform_cost_search finds a cheapest path in random graphs"""
    grader.check(UCS, *UCS_GRAPHS)
    grader.check(UCS_ON_GRIDS, GRIDS)


@number("5.6")
@weight(3)
@tags("uniform_cost_search", "soundness")
def test_ucs_soundness(grader):
    """uniform_cost_search expands the cheapest state first in random graphs"""
    grader.check(UCS, *UCS_GRAPHS)


@number("5.7")
@weight(5.5)
@tags("uniform_cost_search", "efficiency")
def test_ucs_efficiency(grader):
    """uniform_cost_search expands nothing twice or too costly in random graphs"""
    grader.check(UCS, *UCS_GRAPHS)


@number("5.8")
@weight(4)
@tags("uniform_cost_search", "edge")
def test_ucs_corners(grader):
    """uniform_cost_search handles more corners of the same kinds"""
    grader.check(UCS, *UCS_CORNERS)


@number("6.2")
@weight(7)
@tags("FoxesAndChickens", "answer")
def test_foxes(grader):
    """FoxesAndChickens follows the rules for other numbers and boats"""
    sizes = [(1, 2, 2), (2, 2, 3), (2, 4, 2), (4, 4, 2), (4, 4, 3), (5, 5, 3), (3, 6, 4)]
    grader.check(FOXES, [FOXES.case(*size) for size in sizes])


@number("6.3")
@weight(2)
@tags("FoxesAndChickens", "edge")
def test_foxes_corners(grader):
    """FoxesAndChickens handles one kind of animal, odd sizes and two puzzles at once"""
    sizes = [(1, 0, 1), (0, 1, 1), (3, 0, 2), (0, 3, 2), (2, 2, 1), (2, 3, 9), (1, 11, 3)]
    together = FOXES.case(2, 2, 3) | {"beside": [2, 4, 2]}
    grader.check(FOXES, [*(FOXES.case(*size) for size in sizes), together])
