# kind: slip
from mazes import distance, tree_cost


def gem_heuristic(state, problem):
    maze, (square, _, gems) = problem.maze, state
    return min(distance(maze, gem, square) for gem in gems) + tree_cost(maze, gems) if gems else 0
