# kind: wasteful


def depth_first_search(problem):
    seen, found = set(), []

    def visit(state, path):
        seen.add(state)
        if problem.is_goal(state):
            found.append(path)
            return
        for action, child, _ in problem.successors(state):
            if child not in seen:
                visit(child, path + [action])

    visit(problem.start(), [])
    return found[0] if found else None
