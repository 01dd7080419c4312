# kind: slip

from itertools import count
from math import inf


def backtracking_search(problem):
    best = [inf, None]

    def extend(state, seen, path, cost):
        if problem.is_goal(state):
            if cost < best[0]:
                best[:] = cost, path
            return
        seen.add(state)
        for action, child, step in problem.successors(state):
            if child not in seen:
                extend(child, seen, path + [action], cost + step)

    extend(problem.start(), {problem.start()}, [], 0)
    return best[1]


def iterative_deepening_search(problem):
    def visit(state, limit):
        if problem.is_goal(state):
            return []
        seen.add(state)
        if limit == 0:
            cut_off.append(state)
            return None
        for action, child, _ in problem.successors(state):
            if child not in seen and (rest := visit(child, limit - 1)) is not None:
                return [action] + rest
        return None

    for limit in count():
        seen, cut_off = set(), []
        path = visit(problem.start(), limit)
        if path is not None or not cut_off:
            return path
