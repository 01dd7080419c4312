# kind: slip


def misplaced_tiles(state, goal):
    return max(0, sum(tile != wanted for tile, wanted in zip(state, goal)) - 1)
