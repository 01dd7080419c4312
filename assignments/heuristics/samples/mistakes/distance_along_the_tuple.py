# kind: wrong


def manhattan_distance(state, goal):
    return sum(abs(square - goal.index(tile)) for square, tile in enumerate(state) if tile)
