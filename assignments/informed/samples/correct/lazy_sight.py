"""Lazy Theta* assumes each line of sight, and checks it when the cell is taken."""

from math import dist, inf

from searchlab.frontiers import PriorityQueue


def theta_star_search(grid):
    start, frontier, closed = grid.start(), PriorityQueue(), set()
    costs, parents = {start: 0}, {start: start}
    frontier.push(start, 0)
    while frontier:
        cell = frontier.pop()
        if cell in closed:
            continue
        if not grid.line_of_sight(parents[cell], cell):
            ways = [(costs[n] + step, n) for _, n, step in grid.successors(cell) if n in closed]
            costs[cell], parents[cell] = min(ways)
        if cell == grid.goal:
            waypoints = [cell]
            while waypoints[0] != start:
                waypoints.insert(0, parents[waypoints[0]])
            return waypoints
        closed.add(cell)
        for _, child, _ in grid.successors(cell):
            g = costs[parents[cell]] + dist(parents[cell], child)
            if child not in closed and g < costs.get(child, inf):
                costs[child], parents[child] = g, parents[cell]
                frontier.push(child, g + dist(child, grid.goal))
    return None
