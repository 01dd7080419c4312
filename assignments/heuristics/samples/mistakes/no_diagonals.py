# kind: absent


def straight_line_distance(point, goal):
    dx, dy = point[0] - goal[0], point[1] - goal[1]
    return abs(dx) + abs(dy)


def octile_distance(cell, goal):
    dx, dy = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
    return dx + dy
