"""States are marked as they are pushed."""

# kind: slip

from heapq import heappop, heappush
from itertools import count


def astar_search(problem, heuristic):
    ages = count()
    frontier, seen = [(0, next(ages), 0, problem.start(), [])], {problem.start()}
    while frontier:
        _, _, cost, state, path = heappop(frontier)
        if problem.is_goal(state):
            return path
        for action, child, step in problem.successors(state):
            if child not in seen:
                seen.add(child)
                g = cost + step
                heappush(frontier, (g + heuristic(child), next(ages), g, child, path + [action]))
    return None
