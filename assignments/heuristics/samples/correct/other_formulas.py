"""The same values, worked out in other ways."""

import math


def misplaced_tiles(state, goal):
    return len({pair for pair in enumerate(state) if pair[1]} - set(enumerate(goal)))


def straight_line_distance(point, goal):
    return math.dist(point, goal)


def octile_distance(cell, goal):
    dx, dy = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
    return dx + dy + (math.sqrt(2) - 2) * min(dx, dy)


def overestimated_state():
    return [2, 0, 1]
