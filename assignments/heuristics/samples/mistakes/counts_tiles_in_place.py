"""The tiles that are in place are counted

A heuristic is 0 at the goal, and grows with the work that is left.
"""

# kind: wrong


def misplaced_tiles(state, goal):
    return sum(tile == wanted != 0 for tile, wanted in zip(state, goal))
