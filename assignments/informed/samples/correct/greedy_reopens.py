"""Greedy search queues a state again when it finds a cheaper path to it."""

from heapq import heappop, heappush
from itertools import count
from math import inf


def greedy_search(problem, heuristic):
    ages = count()
    frontier, seen = [(0, next(ages), 0, problem.start(), [])], {problem.start(): 0}
    while frontier:
        _, _, cost, state, path = heappop(frontier)
        if problem.is_goal(state):
            return path
        if cost > seen[state]:
            continue
        for action, child, step in problem.successors(state):
            g = cost + step
            if g < seen.get(child, inf):
                seen[child] = g
                heappush(frontier, (heuristic(child), next(ages), g, child, path + [action]))
    return None
