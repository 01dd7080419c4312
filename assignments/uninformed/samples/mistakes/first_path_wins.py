# kind: slip

from math import inf


def backtracking_search(problem):
    best = [inf, None]

    def extend(state, seen, path, cost):
        if problem.is_goal(state):
            if best[1] is None:
                best[:] = cost, path
            return
        for action, child, step in problem.successors(state):
            if child not in seen:
                extend(child, seen | {child}, path + [action], cost + step)

    extend(problem.start(), {problem.start()}, [], 0)
    return best[1]
