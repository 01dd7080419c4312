"""A table of costs and paths, and no check when an entry is popped."""

# kind: wasteful

from searchlab.frontiers import PriorityQueue


def astar_search(problem, heuristic):
    frontier, reached = PriorityQueue(), {problem.start(): (0, [])}
    frontier.push(problem.start(), 0)
    while frontier:
        state = frontier.pop()
        cost, path = reached[state]
        if problem.is_goal(state):
            return path
        for action, child, step in problem.successors(state):
            if child not in reached or cost + step < reached[child][0]:
                reached[child] = cost + step, path + [action]
                frontier.push(child, cost + step + heuristic(child))
    return None
