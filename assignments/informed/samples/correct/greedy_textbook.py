"""Best-first search with a table of costs, which expands every entry that it queues."""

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
        for action, child, step in problem.successors(state):
            g = cost + step
            if g < seen.get(child, inf):
                seen[child] = g
                heappush(frontier, (heuristic(child), next(ages), g, child, path + [action]))
    return None
