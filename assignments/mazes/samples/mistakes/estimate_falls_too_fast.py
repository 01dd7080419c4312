# kind: slip
from mazes import gem_heuristic as right


def gem_heuristic(state, problem):
    return 0 if state[0] in problem.maze.gems else right(state, problem)
