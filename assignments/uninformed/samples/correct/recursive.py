"""Recursive depth-first search, and backtracking that abandons costly paths."""

from math import inf


def depth_first_search(problem):
    seen = set()

    def visit(state):
        if problem.is_goal(state):
            return []
        seen.add(state)
        for action, child, _ in problem.successors(state):
            if child not in seen:
                rest = visit(child)
                if rest is not None:
                    return [action] + rest
        return None

    return visit(problem.start())


def backtracking_search(problem):
    best = [inf, None]

    def extend(state, seen, path, cost):
        if problem.is_goal(state):
            if cost < best[0]:
                best[:] = cost, path
            return
        for action, child, step in problem.successors(state):
            if child not in seen and cost + step < best[0]:
                extend(child, seen | {child}, path + [action], cost + step)

    extend(problem.start(), {problem.start()}, [], 0)
    return best[1]
