# kind: absent


def octile_distance(cell, goal):
    dx, dy = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
    return max(dx, dy)
