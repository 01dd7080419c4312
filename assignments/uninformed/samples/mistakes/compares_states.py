# kind: corner

from heapq import heappop, heappush


def uniform_cost_search(problem):
    frontier, seen = [(0, problem.start(), 0, [])], set()
    while frontier:
        _, state, cost, path = heappop(frontier)
        if problem.is_goal(state):
            return path
        if state in seen:
            continue
        seen.add(state)
        for action, child, step in problem.successors(state):
            if child not in seen:
                g = cost + step
                heappush(frontier, (g, child, g, path + [action]))
    return None
