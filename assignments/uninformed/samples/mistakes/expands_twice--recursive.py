"""The unseen children are listed before any is visited."""

# kind: wasteful


def depth_first_search(problem):
    seen = set()

    def visit(state):
        if problem.is_goal(state):
            return []
        seen.add(state)
        for action, child, _ in [m for m in problem.successors(state) if m[1] not in seen]:
            rest = visit(child)
            if rest is not None:
                return [action] + rest
        return None

    return visit(problem.start())
