"""Returns the straight distance itself."""

# kind: slip

from math import dist


def evaluate_robots(white, black):
    return dist(white, black)
