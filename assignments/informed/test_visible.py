"""The tests that students see at once, and get in their kit. Each list starts with its smallest."""

from branchmark.suite import number, tags, weight
from branchmark.suite.graphs import GraphJudge, WaypointJudge, corner_graphs, graph, grid

GREEDY = GraphJudge("greedy_search", "greedy")
ASTAR = GraphJudge("astar_search", "A*")
WEIGHTED = GraphJudge("weighted_astar_search", "weighted A*")
IDA_STAR = GraphJudge("ida_star_search", "IDA*")
BEAM = GraphJudge("beam_search", "beam")
THETA_STAR = WaypointJudge("theta_star_search")

GRAPHS = [
    graph("S>A 1, A>G 1, S>G 3", {"S": 2, "A": 1}),
    graph("S>G 3, S>A 2, A>G 2"),
    graph("S>A 1, S>B 3, A>B 1, B>G 3", {"B": 1}),
    graph("S>A 1, S>B 2, A>G 9, B>G 3", {"S": 5, "A": 8, "B": 3}),
    graph("S>A 1, S>B 4, A>G 6, B>G 5", {"S": 6, "A": 6, "B": 4}),
    graph("S>A 1, A>B 1, B>A 1, B>G 5", {"S": 2, "A": 1, "B": 2}),
]
WEIGHTED_GRAPHS = [case | {"arguments": [2]} for case in GRAPHS]
FORK = "S>A 2, S>B 2, A>C 2, B>G 2", {"S": 3, "A": 1, "B": 2, "C": 1}
BEAMS = [
    graph(*FORK, 1),
    graph(*FORK, 2),
    graph("S>A, A>B, B>A", {"S": 1, "A": 1, "B": 1}, 2),
    graph("S>A 9, S>B 3, A>G 3, B>G 3", {"S": 3, "A": 1, "B": 2}, 1),
]
CORNERS = corner_graphs()


@number("1.1")
@weight(1)
@tags("greedy_search", "answer")
def test_greedy_answer(grader):
    """greedy_search finds a path in small graphs"""
    grader.check(GREEDY, GRAPHS)


@number("1.2")
@weight(1)
@tags("greedy_search", "soundness")
def test_greedy_soundness(grader):
    """greedy_search expands the lowest h first in small graphs"""
    grader.check(GREEDY, GRAPHS)


@number("1.3")
@weight(1)
@tags("greedy_search", "efficiency")
def test_greedy_efficiency(grader):
    """greedy_search expands nothing needlessly in small graphs"""
    grader.check(GREEDY, GRAPHS)


@number("1.4")
@weight(1)
@tags("greedy_search", "edge")
def test_greedy_corners(grader):
    """greedy_search handles no path, a start that is a goal, and odd states"""
    grader.check(GREEDY, CORNERS)


@number("2.1")
@weight(3)
@tags("astar_search", "answer")
def test_astar_answer(grader):
    """astar_search finds a cheapest path in small graphs"""
    grader.check(ASTAR, GRAPHS)


@number("2.2")
@weight(2)
@tags("astar_search", "soundness")
def test_astar_soundness(grader):
    """astar_search expands the lowest f first in small graphs"""
    grader.check(ASTAR, GRAPHS)


@number("2.3")
@weight(2)
@tags("astar_search", "efficiency")
def test_astar_efficiency(grader):
    """astar_search expands nothing twice or too costly in small graphs"""
    grader.check(ASTAR, GRAPHS)


@number("2.4")
@weight(1)
@tags("astar_search", "edge")
def test_astar_corners(grader):
    """astar_search handles no path, a start that is a goal, and odd states"""
    grader.check(ASTAR, CORNERS)


@number("3.1")
@weight(1)
@tags("weighted_astar_search", "answer")
def test_weighted_answer(grader):
    """weighted_astar_search keeps within its cost bound in small graphs"""
    grader.check(WEIGHTED, WEIGHTED_GRAPHS)


@number("3.2")
@weight(1)
@tags("weighted_astar_search", "soundness")
def test_weighted_soundness(grader):
    """weighted_astar_search expands the lowest weighted f first in small graphs"""
    grader.check(WEIGHTED, WEIGHTED_GRAPHS)


@number("3.3")
@weight(1)
@tags("weighted_astar_search", "efficiency")
def test_weighted_efficiency(grader):
    """weighted_astar_search expands nothing needlessly in small graphs"""
    grader.check(WEIGHTED, WEIGHTED_GRAPHS)


@number("3.4")
@weight(1)
@tags("weighted_astar_search", "edge")
def test_weighted_corners(grader):
    """weighted_astar_search handles no path, a start that is a goal, and odd states"""
    grader.check(WEIGHTED, corner_graphs(2))


@number("4.1")
@weight(2)
@tags("ida_star_search", "answer")
def test_ida_star_answer(grader):
    """ida_star_search finds a cheapest path in small graphs"""
    grader.check(IDA_STAR, GRAPHS)


@number("4.2")
@weight(1)
@tags("ida_star_search", "soundness")
def test_ida_star_soundness(grader):
    """ida_star_search raises its bound to the next f each round in small graphs"""
    grader.check(IDA_STAR, GRAPHS)


@number("4.3")
@weight(1)
@tags("ida_star_search", "efficiency")
def test_ida_star_efficiency(grader):
    """ida_star_search wastes no round in small graphs"""
    grader.check(IDA_STAR, GRAPHS)


@number("4.4")
@weight(1)
@tags("ida_star_search", "edge")
def test_ida_star_corners(grader):
    """ida_star_search handles no path, a start that is a goal, and odd states"""
    grader.check(IDA_STAR, CORNERS)


@number("5.1")
@weight(2)
@tags("beam_search", "answer")
def test_beam_answer(grader):
    """beam_search returns what its beam finds in small graphs"""
    grader.check(BEAM, BEAMS)


@number("5.2")
@weight(1)
@tags("beam_search", "soundness")
def test_beam_soundness(grader):
    """beam_search keeps the best of each layer in small graphs"""
    grader.check(BEAM, BEAMS)


@number("5.3")
@weight(1)
@tags("beam_search", "efficiency")
def test_beam_efficiency(grader):
    """beam_search expands no state twice in small graphs"""
    grader.check(BEAM, BEAMS)


@number("5.4")
@weight(1)
@tags("beam_search", "edge")
def test_beam_corners(grader):
    """beam_search handles no path, a start that is a goal, and odd states"""
    grader.check(BEAM, corner_graphs(2))


@number("6.1")
@weight(3)
@tags("theta_star_search", "answer")
def test_theta_star(grader):
    """theta_star_search takes straight lines, and goes round walls"""
    grader.check(THETA_STAR, [grid("S.. ..G", shorter=True), grid("S#G .#. ...")])


@number("6.2")
@weight(1)
@tags("theta_star_search", "edge")
def test_theta_star_corners(grader):
    """theta_star_search handles no path, and a start that is the goal"""
    grader.check(THETA_STAR, [grid("S"), grid("S#G")])
