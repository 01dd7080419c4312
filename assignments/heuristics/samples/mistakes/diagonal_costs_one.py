"""A diagonal move is charged 1

It crosses a square from corner to corner, so it costs the square root of 2.
"""

# kind: absent


def octile_distance(cell, goal):
    dx, dy = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
    return max(dx, dy)
