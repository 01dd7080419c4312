"""The recursion turns back at a falsy state."""

# kind: corner


def depth_first_search(problem):
    seen = set()

    def visit(state):
        if problem.is_goal(state):
            return []
        if not state:
            return None
        seen.add(state)
        for action, child, _ in problem.successors(state):
            if child not in seen:
                rest = visit(child)
                if rest is not None:
                    return [action] + rest
        return None

    return visit(problem.start())
