# kind: wrong
from mazes import gem_heuristic as right


def gem_heuristic(state, problem):
    return right(state, problem) + 1
