# kind: slip

from itertools import count


def iterative_deepening_search(problem):
    for limit in count(0, 2):
        frontier, cut_off = [(problem.start(), [])], False
        while frontier:
            state, path = frontier.pop()
            if problem.is_goal(state):
                return path
            if len(path) >= limit:
                cut_off = True
                continue
            for action, child, _ in problem.successors(state):
                frontier.append((child, path + [action]))
        if not cut_off:
            return None
