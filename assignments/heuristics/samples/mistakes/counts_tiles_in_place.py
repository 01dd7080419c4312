# kind: wrong


def misplaced_tiles(state, goal):
    return sum(tile == wanted != 0 for tile, wanted in zip(state, goal))
