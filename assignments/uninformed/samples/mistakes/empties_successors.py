# kind: corner


def depth_first_search(problem):
    frontier, seen = [(problem.start(), [])], set()
    while frontier:
        state, path = frontier.pop()
        if problem.is_goal(state):
            return path
        moves = [] if state in seen else problem.successors(state)
        seen.add(state)
        while moves:
            action, child, _ = moves.pop()
            frontier.append((child, path + [action]))
    return None
