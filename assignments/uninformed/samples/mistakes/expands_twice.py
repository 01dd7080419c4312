"""A state is checked only before it is pushed, so it is expanded twice

A state can be pushed twice before it is first popped. What happens at the second pop?
"""

# kind: wasteful


def depth_first_search(problem):
    frontier, seen = [(problem.start(), [])], set()
    while frontier:
        state, path = frontier.pop()
        if problem.is_goal(state):
            return path
        seen.add(state)
        for action, child, _ in problem.successors(state):
            if child not in seen:
                frontier.append((child, path + [action]))
    return None


def breadth_first_search(problem):
    frontier, seen = [(problem.start(), [])], set()
    while frontier:
        state, path = frontier.pop(0)
        if problem.is_goal(state):
            return path
        seen.add(state)
        for action, child, _ in problem.successors(state):
            if child not in seen:
                frontier.append((child, path + [action]))
    return None
