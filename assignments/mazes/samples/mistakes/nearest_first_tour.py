# kind: wrong
from mazes import distance


def gem_heuristic(state, problem):
    square, left, total = state[0], sorted(state[2]), 0
    while left:
        gem = min(left, key=lambda gem: distance(problem.maze, square, gem))
        left.remove(gem)
        square, total = gem, total + distance(problem.maze, square, gem)
    return total
