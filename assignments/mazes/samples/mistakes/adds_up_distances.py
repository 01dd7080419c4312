# kind: wrong
from mazes import distance


def gem_heuristic(state, problem):
    return sum(distance(problem.maze, state[0], gem) for gem in state[2])
