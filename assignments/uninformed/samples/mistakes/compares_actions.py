# kind: corner

from heapq import heappop, heappush


def uniform_cost_search(problem):
    frontier, seen = [(0, [], problem.start())], set()
    while frontier:
        cost, path, state = heappop(frontier)
        if problem.is_goal(state):
            return path
        if state not in seen:
            seen.add(state)
            for action, child, step in problem.successors(state):
                heappush(frontier, (cost + step, path + [action], child))
    return None
