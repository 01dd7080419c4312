# kind: corner


def ida_star_search(problem, heuristic):
    bound = heuristic(problem.start())
    while bound < 10**10:
        frontier, beyond = [(problem.start(), 0, [])], 10**10
        while frontier:
            state, g, path = frontier.pop()
            if g + heuristic(state) > bound:
                beyond = min(beyond, g + heuristic(state))
            elif problem.is_goal(state):
                return path
            else:
                for action, child, step in problem.successors(state):
                    frontier.append((child, g + step, path + [action]))
        bound = beyond
    return None
