# kind: slip


def astar_search(problem, heuristic):
    frontier, seen = {problem.start(): (0, 0, [])}, set()
    while frontier:
        state = min(reversed(frontier), key=lambda queued: frontier[queued][0])
        _, cost, path = frontier.pop(state)
        if problem.is_goal(state):
            return path
        seen.add(state)
        for action, child, step in reversed(problem.successors(state)):
            g = cost + step
            if child not in seen and child not in frontier:
                frontier[child] = (g + heuristic(child), g, path + [action])
    return None
