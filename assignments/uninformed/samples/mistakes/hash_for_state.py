# kind: corner


def depth_first_search(problem):
    frontier, seen = [(problem.start(), [])], set()
    while frontier:
        state, path = frontier.pop()
        if problem.is_goal(state):
            return path
        if hash(state) in seen:
            continue
        seen.add(hash(state))
        for action, child, _ in problem.successors(state):
            if hash(child) not in seen:
                frontier.append((child, path + [action]))
    return None


def breadth_first_search(problem):
    frontier, seen = [(problem.start(), [])], set()
    while frontier:
        state, path = frontier.pop(0)
        if problem.is_goal(state):
            return path
        if hash(state) in seen:
            continue
        seen.add(hash(state))
        for action, child, _ in problem.successors(state):
            if hash(child) not in seen:
                frontier.append((child, path + [action]))
    return None
