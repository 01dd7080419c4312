# kind: wrong
from mazes import leg, nearest


def collect_gems(maze):
    square, gems, route, keys = maze.start, maze.gems - {maze.start}, [], frozenset()
    while gem := nearest(maze, square, gems, keys):
        for way, square in leg(maze, square, gem, keys):
            route.append(way)
            gems -= {square}
    return None if gems else route
