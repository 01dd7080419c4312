"""Paths on the frontier, states marked when popped, and a plain heap."""

from heapq import heappop, heappush
from itertools import count


def depth_first_search(problem):
    frontier, seen = [(problem.start(), [])], set()
    while frontier:
        state, path = frontier.pop()
        if problem.is_goal(state):
            return path
        if state in seen:
            continue
        seen.add(state)
        for action, child, _ in problem.successors(state):
            if child not in seen:
                frontier.append((child, path + [action]))
    return None


def breadth_first_search(problem):
    frontier, seen = [(problem.start(), [])], set()
    while frontier:
        state, path = frontier.pop(0)
        if problem.is_goal(state):
            return path
        if state in seen:
            continue
        seen.add(state)
        for action, child, _ in problem.successors(state):
            if child not in seen:
                frontier.append((child, path + [action]))
    return None


def uniform_cost_search(problem):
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
