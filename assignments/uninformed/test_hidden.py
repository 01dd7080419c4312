"""The tests that students see when marks are published."""

from branchmark.suite import Corpus, load_reference, number, tags, weight
from branchmark.suite.graphs import (
    GraphJudge,
    GridJudge,
    ProblemModelJudge,
    corner_graphs,
    corridor,
    graph,
    large_graphs,
    random_grids,
    road_trip,
)

BACKTRACKING = GraphJudge("backtracking_search", "backtracking")
DFS = GraphJudge("depth_first_search", "depth-first")
BFS = GraphJudge("breadth_first_search", "breadth-first")
DEEPENING = GraphJudge("iterative_deepening_search", "iterative deepening")
UCS = GraphJudge("uniform_cost_search", "uniform-cost")
FOXES = ProblemModelJudge("FoxesAndChickens", load_reference(__file__).FoxesAndChickens)

# The smallest graphs that expose each known mistake, so that none depends on the seed.
WITNESSES = [
    graph(", ".join(edges.split(", ")[::direction]))
    for edges in (
        "S>A 1, A>G 1, S>G 3",
        "S>A 2, A>G 2, S>G 3",
        "S>A 1, S>B 3, A>B 1, B>G 3",
        "S>A 1, S>B 2, A>B 5, B>G 1, S>G 5",
        "S>G, S>B, S>A, A>B",
        "S>A, S>B, A>C, B>D",
        "S>A, S>B, A>C, B>C, C>D, D>G",
        "S>A, A>B, S>B, B>C, C>G",
    )
    for direction in (1, -1)
]
CYCLES = [graph("S>A, A>B, B>A"), graph("S>A, S>B, A>B, B>A"), graph("S>A, A>S, A>B, B>G")]
CORNERS = corner_graphs(thorough=True)
LARGE = large_graphs()
# Each round walks it again, so a longer one would pass the limit on expansions.
DEEP = [corridor(27)]
COSTS = [
    graph("S>G 0.0003, S>A 0.0001, A>G 0.0001"),
    graph("S>A 0, A>B 0, B>A 0, B>G 0, S>G 1"),
    graph("S>A 0, A>S 0"),
    graph("S>G 2000000001, S>A 1000000000, A>G 1000000000"),
    graph("S>G 0.75, S>A 0.25, A>G 0.25"),
]
ROMANIA = [road_trip("Arad", "Bucharest"), road_trip("Lugoj", "Fagaras")]
GRIDS = Corpus("grids", 6, random_grids(14, 9, blocked=0.2))

BACKTRACKING_GRAPHS = BACKTRACKING.corpus("varied", 60, states=8, costs=range(10))
DFS_GRAPHS = DFS.corpus("varied", 100, states=11, costs=range(3))
BFS_GRAPHS = BFS.corpus("varied", 100, states=12, costs=range(10))
DEEPENING_GRAPHS = DEEPENING.corpus("varied", 60, states=10, costs=range(10))
UCS_GRAPHS = UCS.corpus("varied", 100, states=11, costs=range(20))
UCS_TIES = UCS.corpus("tied", 50, states=10, costs=[1, 2])
UNORDERABLE = UCS.corpus("unorderable", 10, states=9, costs=[1, 2], unorderable=True)


@number("1.5")
@weight(4)
@tags("backtracking_search", "answer")
def test_backtracking_answer(grader):
    """backtracking_search finds a cheapest path in random graphs"""
    grader.check(BACKTRACKING, WITNESSES, CYCLES, BACKTRACKING_GRAPHS)


@number("1.6")
@weight(2)
@tags("backtracking_search", "soundness")
def test_backtracking_soundness(grader):
    """backtracking_search follows one path at a time in random graphs"""
    grader.check(BACKTRACKING, WITNESSES, CYCLES, BACKTRACKING_GRAPHS)


@number("1.7")
@weight(1)
@tags("backtracking_search", "efficiency")
def test_backtracking_efficiency(grader):
    """backtracking_search tries no path twice in random graphs"""
    grader.check(BACKTRACKING, WITNESSES, CYCLES, BACKTRACKING_GRAPHS)


@number("1.8")
@weight(2)
@tags("backtracking_search", "edge")
def test_backtracking_corners(grader):
    """backtracking_search handles loops, parallel edges, and odd states and actions"""
    grader.check(BACKTRACKING, CORNERS, COSTS, ROMANIA)


@number("2.5")
@weight(4)
@tags("depth_first_search", "answer")
def test_dfs_answer(grader):
    """depth_first_search finds a path in random graphs"""
    grader.check(DFS, WITNESSES, CYCLES, ROMANIA, DFS_GRAPHS)


@number("2.6")
@weight(3)
@tags("depth_first_search", "soundness")
def test_dfs_soundness(grader):
    """depth_first_search finishes its newest branch first in random graphs"""
    grader.check(DFS, WITNESSES, CYCLES, ROMANIA, DFS_GRAPHS)


@number("2.7")
@weight(2)
@tags("depth_first_search", "efficiency")
def test_dfs_efficiency(grader):
    """depth_first_search expands no state twice in random graphs"""
    grader.check(DFS, WITNESSES, CYCLES, ROMANIA, DFS_GRAPHS)


@number("2.8")
@weight(2)
@tags("depth_first_search", "edge")
def test_dfs_corners(grader):
    """depth_first_search handles loops, parallel edges, and odd states and actions"""
    grader.check(DFS, CORNERS, LARGE)


@number("3.5")
@weight(4)
@tags("breadth_first_search", "answer")
def test_bfs_answer(grader):
    """breadth_first_search finds a path with the fewest actions in random graphs"""
    grader.check(BFS, WITNESSES, CYCLES, ROMANIA, BFS_GRAPHS)


@number("3.6")
@weight(3)
@tags("breadth_first_search", "soundness")
def test_bfs_soundness(grader):
    """breadth_first_search expands the shallowest state first in random graphs"""
    grader.check(BFS, WITNESSES, CYCLES, ROMANIA, BFS_GRAPHS)


@number("3.7")
@weight(2)
@tags("breadth_first_search", "efficiency")
def test_bfs_efficiency(grader):
    """breadth_first_search expands nothing twice or too deep in random graphs"""
    grader.check(BFS, WITNESSES, CYCLES, ROMANIA, BFS_GRAPHS)


@number("3.8")
@weight(2)
@tags("breadth_first_search", "edge")
def test_bfs_corners(grader):
    """breadth_first_search handles loops, parallel edges, and odd states and actions"""
    grader.check(BFS, CORNERS, LARGE)


@number("4.5")
@weight(4)
@tags("iterative_deepening_search", "answer")
def test_deepening_answer(grader):
    """iterative_deepening_search finds a path with the fewest actions in random graphs"""
    grader.check(DEEPENING, WITNESSES, DEEPENING_GRAPHS)


@number("4.6")
@weight(3)
@tags("iterative_deepening_search", "soundness")
def test_deepening_soundness(grader):
    """iterative_deepening_search goes one level deeper each round in random graphs"""
    grader.check(DEEPENING, WITNESSES, DEEPENING_GRAPHS)


@number("4.7")
@weight(2)
@tags("iterative_deepening_search", "efficiency")
def test_deepening_efficiency(grader):
    """iterative_deepening_search stops when it should in random graphs"""
    grader.check(DEEPENING, WITNESSES, DEEPENING_GRAPHS)


@number("4.8")
@weight(2)
@tags("iterative_deepening_search", "edge")
def test_deepening_corners(grader):
    """iterative_deepening_search handles loops, parallel edges, a far goal and odd states"""
    grader.check(DEEPENING, CORNERS, ROMANIA, DEEP)


@number("5.5")
@weight(7)
@tags("uniform_cost_search", "answer")
def test_ucs_answer(grader):
    """uniform_cost_search finds a cheapest path in random graphs"""
    grader.check(UCS, WITNESSES, CYCLES, ROMANIA, UCS_GRAPHS, UCS_TIES)
    grader.check(GridJudge("uniform_cost_search"), GRIDS)


@number("5.6")
@weight(4)
@tags("uniform_cost_search", "soundness")
def test_ucs_soundness(grader):
    """uniform_cost_search expands the cheapest state first in random graphs"""
    grader.check(UCS, WITNESSES, CYCLES, ROMANIA, UCS_GRAPHS, UCS_TIES)


@number("5.7")
@weight(3)
@tags("uniform_cost_search", "efficiency")
def test_ucs_efficiency(grader):
    """uniform_cost_search expands nothing twice or too costly in random graphs"""
    grader.check(UCS, WITNESSES, CYCLES, ROMANIA, UCS_GRAPHS, UCS_TIES)


@number("5.8")
@weight(3)
@tags("uniform_cost_search", "edge")
def test_ucs_corners(grader):
    """uniform_cost_search handles loops, parallel edges, and odd states and actions"""
    grader.check(UCS, CORNERS, LARGE, COSTS, UNORDERABLE)


@number("6.2")
@weight(6)
@tags("FoxesAndChickens", "answer")
def test_foxes(grader):
    """FoxesAndChickens follows the rules for other numbers and boats"""
    sizes = [(1, 2, 2), (2, 2, 3), (2, 4, 2), (4, 4, 2), (4, 4, 3), (5, 5, 3), (3, 6, 4)]
    grader.check(FOXES, [FOXES.case(*size) for size in sizes])


@number("6.3")
@weight(3)
@tags("FoxesAndChickens", "edge")
def test_foxes_corners(grader):
    """FoxesAndChickens handles one kind of animal, a tiny boat and a huge one"""
    sizes = [(1, 0, 1), (0, 1, 1), (3, 0, 2), (0, 3, 2), (2, 2, 1), (2, 3, 9)]
    grader.check(FOXES, [FOXES.case(*size) for size in sizes])
