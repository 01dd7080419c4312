# kind: corner

from heapq import heappop, heappush


def astar_search(problem, heuristic):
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
                heappush(frontier, (g + heuristic(child), child, g, path + [action]))
    return None


def greedy_search(problem, heuristic):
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
                heappush(frontier, (heuristic(child), child, g, path + [action]))
    return None
