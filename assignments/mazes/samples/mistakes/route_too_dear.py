# kind: wasteful
def shortened(maze, stops, keys):
    return stops
