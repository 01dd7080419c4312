# kind: absent

from math import dist

from searchlab.frontiers import PriorityQueue


def theta_star_search(grid):
    frontier, seen = PriorityQueue(), set()
    frontier.push(([grid.start()], 0), 0)
    while frontier:
        path, cost = frontier.pop()
        cell = path[-1]
        if cell == grid.goal:
            return path
        if cell in seen:
            continue
        seen.add(cell)
        for _, child, step in grid.successors(cell):
            way, g = path + [child], cost + step
            frontier.push((way, g), g + dist(child, grid.goal))
    return None
