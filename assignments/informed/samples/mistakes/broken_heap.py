# kind: slip

from heapq import heappop, heappush
from itertools import count


def astar_search(problem, heuristic):
    ages = count()
    heap = [[0, next(ages), 0, problem.start(), []]]
    entries = {problem.start(): heap[0]}
    while heap:
        _, _, cost, state, path = heappop(heap)
        if problem.is_goal(state):
            return path
        for action, child, step in problem.successors(state):
            g = cost + step
            entry = [g + heuristic(child), next(ages), g, child, path + [action]]
            if child not in entries:
                entries[child] = entry
                heappush(heap, entry)
            elif g < entries[child][2]:
                entries[child][:] = entry
    return None
