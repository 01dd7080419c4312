"""The tests that students see at once, and get in their kit. Each list starts with its smallest."""

from branchmark.suite import load_reference, number, tags, weight
from branchmark.suite.graphs import GraphJudge, ProblemModelJudge, corner_graphs, graph

BACKTRACKING = GraphJudge("backtracking_search", "backtracking")
DFS = GraphJudge("depth_first_search", "depth-first")
BFS = GraphJudge("breadth_first_search", "breadth-first")
DEEPENING = GraphJudge("iterative_deepening_search", "iterative deepening")
UCS = GraphJudge("uniform_cost_search", "uniform-cost")
FOXES = ProblemModelJudge("FoxesAndChickens", load_reference(__file__).FoxesAndChickens)

GRAPHS = [
    graph("S>A, A>G"),
    graph("S>A 1, A>G 1, S>G 3"),
    graph("S>G 3, S>A 2, A>G 2"),
    graph("S>A, A>B, B>A, B>G"),
    graph("S>A 1, S>B 3, A>B 1, B>G 3"),
    graph("S>B 3, S>A 1, A>B 1, B>G 3"),
    graph("S>A, S>B, A>C, B>D"),
]
CYCLES = [graph("S>A, S>B, A>B, B>A")]
CORNERS = corner_graphs()


@number("1.1")
@weight(2)
@tags("backtracking_search", "answer")
def test_backtracking_answer(grader):
    """backtracking_search finds a cheapest path in small graphs"""
    grader.check(BACKTRACKING, GRAPHS, CYCLES)


@number("1.2")
@weight(1)
@tags("backtracking_search", "soundness")
def test_backtracking_soundness(grader):
    """backtracking_search follows one path at a time in small graphs"""
    grader.check(BACKTRACKING, GRAPHS, CYCLES)


@number("1.3")
@weight(1)
@tags("backtracking_search", "efficiency")
def test_backtracking_efficiency(grader):
    """backtracking_search tries no path twice in small graphs"""
    grader.check(BACKTRACKING, GRAPHS, CYCLES)


@number("1.4")
@weight(1)
@tags("backtracking_search", "edge")
def test_backtracking_corners(grader):
    """backtracking_search handles no path, a start that is a goal, and odd states"""
    grader.check(BACKTRACKING, CORNERS)


@number("2.1")
@weight(2)
@tags("depth_first_search", "answer")
def test_dfs_answer(grader):
    """depth_first_search finds a path in small graphs"""
    grader.check(DFS, GRAPHS, CYCLES)


@number("2.2")
@weight(1)
@tags("depth_first_search", "soundness")
def test_dfs_soundness(grader):
    """depth_first_search finishes its newest branch first in small graphs"""
    grader.check(DFS, GRAPHS, CYCLES)


@number("2.3")
@weight(1)
@tags("depth_first_search", "efficiency")
def test_dfs_efficiency(grader):
    """depth_first_search expands no state twice in small graphs"""
    grader.check(DFS, GRAPHS, CYCLES)


@number("2.4")
@weight(1)
@tags("depth_first_search", "edge")
def test_dfs_corners(grader):
    """depth_first_search handles no path, a start that is a goal, and odd states"""
    grader.check(DFS, CORNERS)


@number("3.1")
@weight(2)
@tags("breadth_first_search", "answer")
def test_bfs_answer(grader):
    """breadth_first_search finds a path with the fewest actions in small graphs"""
    grader.check(BFS, GRAPHS, CYCLES)


@number("3.2")
@weight(1)
@tags("breadth_first_search", "soundness")
def test_bfs_soundness(grader):
    """breadth_first_search expands the shallowest state first in small graphs"""
    grader.check(BFS, GRAPHS, CYCLES)


@number("3.3")
@weight(1)
@tags("breadth_first_search", "efficiency")
def test_bfs_efficiency(grader):
    """breadth_first_search expands nothing twice or too deep in small graphs"""
    grader.check(BFS, GRAPHS, CYCLES)


@number("3.4")
@weight(1)
@tags("breadth_first_search", "edge")
def test_bfs_corners(grader):
    """breadth_first_search handles no path, a start that is a goal, and odd states"""
    grader.check(BFS, CORNERS)


@number("4.1")
@weight(2)
@tags("iterative_deepening_search", "answer")
def test_deepening_answer(grader):
    """iterative_deepening_search finds a path with the fewest actions in small graphs"""
    grader.check(DEEPENING, GRAPHS)


@number("4.2")
@weight(1)
@tags("iterative_deepening_search", "soundness")
def test_deepening_soundness(grader):
    """iterative_deepening_search goes one level deeper each round in small graphs"""
    grader.check(DEEPENING, GRAPHS)


@number("4.3")
@weight(1)
@tags("iterative_deepening_search", "efficiency")
def test_deepening_efficiency(grader):
    """iterative_deepening_search stops when it should in small graphs"""
    grader.check(DEEPENING, GRAPHS)


@number("4.4")
@weight(1)
@tags("iterative_deepening_search", "edge")
def test_deepening_corners(grader):
    """iterative_deepening_search handles no path, a start that is a goal, and odd states"""
    grader.check(DEEPENING, CORNERS)


@number("5.1")
@weight(3)
@tags("uniform_cost_search", "answer")
def test_ucs_answer(grader):
    """uniform_cost_search finds a cheapest path in small graphs"""
    grader.check(UCS, GRAPHS, CYCLES)


@number("5.2")
@weight(2)
@tags("uniform_cost_search", "soundness")
def test_ucs_soundness(grader):
    """uniform_cost_search expands the cheapest state first in small graphs"""
    grader.check(UCS, GRAPHS, CYCLES)


@number("5.3")
@weight(2)
@tags("uniform_cost_search", "efficiency")
def test_ucs_efficiency(grader):
    """uniform_cost_search expands nothing twice or too costly in small graphs"""
    grader.check(UCS, GRAPHS, CYCLES)


@number("5.4")
@weight(1)
@tags("uniform_cost_search", "edge")
def test_ucs_corners(grader):
    """uniform_cost_search handles no path, a start that is a goal, and odd states"""
    grader.check(UCS, CORNERS)


@number("6.1")
@weight(4)
@tags("FoxesAndChickens", "answer")
def test_foxes(grader):
    """FoxesAndChickens follows the rules with a boat for two"""
    grader.check(FOXES, [FOXES.case(1, 1, 2), FOXES.case(2, 2, 2), FOXES.case(3, 3, 2)])
