# kind: corner


def depth_first_search(problem):
    frontier, seen = [(problem.start(), [])], set()
    while True:
        state, path = frontier.pop()
        if problem.is_goal(state):
            return path
        if state in seen:
            continue
        seen.add(state)
        for action, child, _ in problem.successors(state):
            if child not in seen:
                frontier.append((child, path + [action]))


def breadth_first_search(problem):
    frontier, seen = [(problem.start(), [])], set()
    while True:
        state, path = frontier.pop(0)
        if problem.is_goal(state):
            return path
        if state in seen:
            continue
        seen.add(state)
        for action, child, _ in problem.successors(state):
            if child not in seen:
                frontier.append((child, path + [action]))
