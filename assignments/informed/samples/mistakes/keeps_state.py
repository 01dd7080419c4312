# kind: corner

from searchlab.frontiers import PriorityQueue

ESTIMATES = {}


def astar_search(problem, heuristic):
    frontier, seen = PriorityQueue(), set()
    frontier.push((problem.start(), 0, []), 0)
    while frontier:
        state, cost, path = frontier.pop()
        if problem.is_goal(state):
            return path
        if state not in seen:
            seen.add(state)
            for action, child, step in problem.successors(state):
                g, h = cost + step, ESTIMATES.setdefault(child, heuristic(child))
                frontier.push((child, g, path + [action]), g + h)
    return None
