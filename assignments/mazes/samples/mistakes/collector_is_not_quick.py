# kind: absent
from collections import deque

from mazes import GemProblem


def collect_gems(maze):
    problem = GemProblem(maze)
    routes, queue = {problem.start(): ""}, deque([problem.start()])
    while queue:
        state = queue.popleft()
        if problem.is_goal(state):
            return routes[state].split()
        for way, after, _ in problem.successors(state):
            if after not in routes:
                routes[after] = f"{routes[state]} {way}"
                queue.append(after)
    return None
