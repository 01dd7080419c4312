"""A set difference of (square, tile) pairs."""

# kind: slip


def misplaced_tiles(state, goal):
    return len(set(enumerate(state)) - set(enumerate(goal)))
