"""The distance is rounded

Rounding up overestimates, and either way breaks consistency. Return the float as it is.
"""

# kind: slip


def straight_line_distance(point, goal):
    dx, dy = point[0] - goal[0], point[1] - goal[1]
    return round((dx * dx + dy * dy) ** 0.5)
