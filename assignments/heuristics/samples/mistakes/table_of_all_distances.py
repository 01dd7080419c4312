# kind: absent

from functools import cache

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


table = cache(distances)


def strong_heuristic(state):
    return table(GOAL)[state]
