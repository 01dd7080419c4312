# kind: slip

from heapq import heappop, heappush
from itertools import count


def uniform_cost_search(problem):
    ages = count()
    frontier, seen = [(0, next(ages), 0, problem.start(), [])], set()
    while frontier:
        _, _, cost, state, path = heappop(frontier)
        if problem.is_goal(state):
            return path
        if state in seen:
            continue
        seen.add(state)
        for action, child, step in problem.successors(state):
            if problem.is_goal(child):
                return path + [action]
            if child not in seen:
                g = cost + step
                heappush(frontier, (g, next(ages), g, child, path + [action]))
    return None
