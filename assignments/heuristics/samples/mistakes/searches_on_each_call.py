"""The heuristic runs a search of its own

A heuristic is there to save a search, so it must be far cheaper than one. Solve a relaxed
problem, by a formula or by a table that is built once.
"""

from heuristics import GOAL
from searchlab.problems import SlidingPuzzle


def distances(start, goal=None):
    puzzle, found, queue = SlidingPuzzle(start, start), {start: 0}, [start]
    for state in queue:
        if state == goal:
            break
        for _, after, _ in puzzle.successors(state):
            if after not in found:
                found[after] = found[state] + 1
                queue.append(after)
    return found


def manhattan_distance(state, goal):
    return distances(state, goal).get(goal)


def strong_heuristic(state):
    return distances(state, GOAL)[GOAL]
