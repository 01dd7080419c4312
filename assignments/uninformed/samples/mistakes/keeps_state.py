# kind: corner


def depth_first_search(problem, marked=[]):
    frontier = [(problem.start(), [])]
    while frontier:
        state, path = frontier.pop()
        if problem.is_goal(state):
            return path
        if state not in marked:
            marked.append(state)
            for action, child, _ in problem.successors(state):
                frontier.append((child, path + [action]))
    return None
