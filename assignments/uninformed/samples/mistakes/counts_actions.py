# kind: slip

from math import inf


def backtracking_search(problem):
    best = [inf, None]

    def extend(state, seen, path, cost):
        if problem.is_goal(state):
            if cost < best[0]:
                best[:] = cost, path
            return
        for action, child, step in problem.successors(state):
            if child not in seen:
                extend(child, seen | {child}, path + [action], cost + 1)

    extend(problem.start(), {problem.start()}, [], 0)
    return best[1]
