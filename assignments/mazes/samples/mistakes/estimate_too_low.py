# kind: wasteful
from mazes import distance


def gem_heuristic(state, problem):
    return max((distance(problem.maze, state[0], gem) for gem in state[2]), default=0)
