# kind: corner
from mazes import EVERY_KEY, ways_to


def distance(maze, start, end):
    return ways_to(maze, end, EVERY_KEY)[start]
