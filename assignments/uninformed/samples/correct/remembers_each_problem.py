"""Successors are sorted in place, and kept for as long as their own problem is."""

from functools import cache


@cache
def _moves(problem, state):
    moves = problem.successors(state)
    moves.sort(key=lambda move: -move[2])
    return moves


def depth_first_search(problem):
    frontier, seen = [(problem.start(), [])], set()
    while frontier:
        state, path = frontier.pop()
        if problem.is_goal(state):
            return path
        if state not in seen:
            seen.add(state)
            frontier += [(child, path + [action]) for action, child, _ in _moves(problem, state)]
    return None
