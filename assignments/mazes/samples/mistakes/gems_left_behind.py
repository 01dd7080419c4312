# kind: slip
from mazes import collect_gems as right


def collect_gems(maze):
    route = right(maze)
    return route and route[:-1]
