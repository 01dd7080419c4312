# kind: slip
# kind of breadth_first_search: wasteful


def depth_first_search(problem):
    frontier = [(problem.start(), [])]
    while frontier:
        state, path = frontier.pop()
        if problem.is_goal(state):
            return path
        for action, child, _ in problem.successors(state):
            frontier.append((child, path + [action]))
    return None


def breadth_first_search(problem):
    frontier = [(problem.start(), [])]
    while frontier:
        state, path = frontier.pop(0)
        if problem.is_goal(state):
            return path
        for action, child, _ in problem.successors(state):
            frontier.append((child, path + [action]))
    return None
