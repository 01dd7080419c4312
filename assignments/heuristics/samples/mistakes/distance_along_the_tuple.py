"""Distance is measured along the tuple

The square below is 3 places on, but one move away. Turn each place into a row and a column.
"""

# kind: wrong


def manhattan_distance(state, goal):
    return sum(abs(square - goal.index(tile)) for square, tile in enumerate(state) if tile)
