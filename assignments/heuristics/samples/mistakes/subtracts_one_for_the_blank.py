"""One is always taken off for the blank

The blank may be on its own square, and then it was never counted. Skip it as you count.
"""

# kind: slip


def misplaced_tiles(state, goal):
    return max(0, sum(tile != wanted for tile, wanted in zip(state, goal)) - 1)
