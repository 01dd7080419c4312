# kind: wasteful

from math import dist, inf

from searchlab.frontiers import PriorityQueue


def theta_star_search(grid):
    frontier, costs, routes = PriorityQueue(), {grid.start(): 0}, {grid.start(): [grid.start()]}
    frontier.push(grid.start(), 0)
    while frontier:
        cell = frontier.pop()
        route = routes[cell]
        if cell == grid.goal:
            return route
        for _, child, _ in grid.successors(cell):
            way = route[:-1] if route[1:] and grid.line_of_sight(route[-2], child) else route
            g = costs[way[-1]] + dist(way[-1], child)
            if g < costs.get(child, inf) - 1e-9:
                costs[child], routes[child] = g, way + [child]
                frontier.push(child, g + dist(child, grid.goal))
    return None
