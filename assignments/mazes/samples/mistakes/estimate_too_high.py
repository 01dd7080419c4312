# kind: wrong
from mazes import lamp_heuristic as right


def lamp_heuristic(state, problem):
    return 1.5 * right(state, problem)
