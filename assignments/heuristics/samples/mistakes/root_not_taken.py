"""The square root is missing

The sum of the squares is the square of the distance, and overestimates.
"""

# kind: wrong


def straight_line_distance(point, goal):
    dx, dy = point[0] - goal[0], point[1] - goal[1]
    return dx * dx + dy * dy
