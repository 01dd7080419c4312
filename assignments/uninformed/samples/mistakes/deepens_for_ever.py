# kind: corner

from itertools import count


def iterative_deepening_search(problem):
    for limit in count():
        frontier = [(problem.start(), [])]
        while frontier:
            state, path = frontier.pop()
            if problem.is_goal(state):
                return path
            if len(path) >= limit:
                continue
            for action, child, _ in problem.successors(state):
                frontier.append((child, path + [action]))
