# kind: corner

from searchlab.frontiers import PriorityQueue


def uniform_cost_search(problem):
    frontier, seen = PriorityQueue(), set()
    frontier.push((problem.start(), 0, []), 0)
    while frontier:
        state, cost, path = frontier.pop()
        if problem.is_goal(state):
            return path
        if state not in seen:
            seen.add(state)
            for action, child, step in problem.successors(state):
                g = cost + (step if step > 0 else 1)
                frontier.push((child, g, path + [action]), g)
    return None
