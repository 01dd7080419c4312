# kind: corner


def depth_first_search(problem):
    frontier, seen = [(problem.start(), [])], set()
    while frontier:
        state, path = frontier.pop()
        if state in seen:
            continue
        seen.add(state)
        for action, child, _ in problem.successors(state):
            if problem.is_goal(child):
                return path + [action]
            if child not in seen:
                frontier.append((child, path + [action]))
    return None


def breadth_first_search(problem):
    frontier, seen = [(problem.start(), [])], set()
    while frontier:
        state, path = frontier.pop(0)
        if state in seen:
            continue
        seen.add(state)
        for action, child, _ in problem.successors(state):
            if problem.is_goal(child):
                return path + [action]
            if child not in seen:
                frontier.append((child, path + [action]))
    return None
