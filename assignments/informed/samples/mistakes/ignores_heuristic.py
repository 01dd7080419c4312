# kind: absent
# kind of theta_star_search: wasteful

from heapq import heappop, heappush
from itertools import count
from math import dist

from searchlab.frontiers import PriorityQueue


def astar_search(problem, heuristic):
    ages = count()
    frontier, seen = [(0, next(ages), 0, problem.start(), [])], set()
    while frontier:
        _, _, cost, state, path = heappop(frontier)
        if problem.is_goal(state):
            return path
        if state in seen:
            continue
        seen.add(state)
        for action, child, step in problem.successors(state):
            if child not in seen:
                g = cost + step
                heappush(frontier, (g, next(ages), g, child, path + [action]))
    return None


def greedy_search(problem, heuristic):
    ages = count()
    frontier, seen = [(0, next(ages), 0, problem.start(), [])], set()
    while frontier:
        _, _, cost, state, path = heappop(frontier)
        if problem.is_goal(state):
            return path
        if state in seen:
            continue
        seen.add(state)
        for action, child, step in problem.successors(state):
            if child not in seen:
                g = cost + step
                heappush(frontier, (g, next(ages), g, child, path + [action]))
    return None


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
            if len(path) > 1 and grid.line_of_sight(path[-2], child):
                way = path[:-1] + [child]
                g = cost - dist(path[-2], cell) + dist(path[-2], child)
            else:
                way, g = path + [child], cost + step
            frontier.push((way, g), g)
    return None
