# kind: slip

from heapq import heappop, heappush
from itertools import count


def astar_search(problem, heuristic):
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
            if child not in seen:
                g = cost + step
                heappush(frontier, (step + heuristic(child), next(ages), g, child, path + [action]))
    return None
