# kind: wrong


def straight_line_distance(point, goal):
    dx, dy = point[0] - goal[0], point[1] - goal[1]
    return dx * dx + dy * dy
