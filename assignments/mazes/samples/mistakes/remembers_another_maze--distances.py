# kind: corner
from mazes import EVERY_KEY, ways_to

KNOWN = {}


def distance(maze, start, end):
    return KNOWN.setdefault(end, ways_to(maze, end, EVERY_KEY)).get(start, float("inf"))
