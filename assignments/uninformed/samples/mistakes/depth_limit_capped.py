# kind: corner


def iterative_deepening_search(problem):
    for limit in range(20):
        frontier, cut_off = [(problem.start(), [])], False
        while frontier:
            state, path = frontier.pop()
            if problem.is_goal(state):
                return path
            if len(path) >= limit:
                cut_off = True
                continue
            for action, child, _ in problem.successors(state):
                frontier.append((child, path + [action]))
        if not cut_off:
            break
    return None
