# kind: absent

from math import dist

from informed import astar_search
from searchlab.problems import follow


def theta_star_search(grid):
    actions = astar_search(grid, lambda cell: dist(cell, grid.goal))
    if actions is None:
        return None
    waypoints = []
    for cell in follow(grid, actions):
        while len(waypoints) > 1 and grid.line_of_sight(waypoints[-2], cell):
            waypoints.pop()
        waypoints.append(cell)
    return waypoints
