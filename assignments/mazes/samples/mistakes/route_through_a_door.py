# kind: wrong
# also: route_where_there_is_none
from mazes import EVERY_KEY, leg, nearest


def collect_gems(maze):
    square, gems, route, keys = maze.start, maze.gems - {maze.start}, [], EVERY_KEY
    while gem := nearest(maze, square, gems, keys):
        for way, square in leg(maze, square, gem, keys):
            route.append(way)
            gems -= {square}
    return None if gems else route
