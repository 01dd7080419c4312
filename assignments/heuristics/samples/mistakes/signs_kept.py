# kind: wrong


def octile_distance(cell, goal):
    dx, dy = goal[0] - cell[0], goal[1] - cell[1]
    return max(dx, dy) + (2**0.5 - 1) * min(dx, dy)
