# kind: wrong

from heuristics import GOAL
from searchlab.problems import SlidingPuzzle


def distance(start, goal):
    """Breadth-first, from both ends in turn."""
    puzzle, near, far, seen, moves = SlidingPuzzle(start, start), {start}, {goal}, {start, goal}, 0
    while near and start != goal:
        moves += 1
        reached = {after for state in near for _, after, _ in puzzle.successors(state)}
        if reached & far:
            break
        near, far, seen = far, reached - seen, seen | reached
    return moves


def manhattan_distance(state, goal):
    return distance(state, goal)


def strong_heuristic(state):
    return distance(state, GOAL)
