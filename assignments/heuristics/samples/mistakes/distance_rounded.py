# kind: slip


def straight_line_distance(point, goal):
    dx, dy = point[0] - goal[0], point[1] - goal[1]
    return round((dx * dx + dy * dy) ** 0.5)
