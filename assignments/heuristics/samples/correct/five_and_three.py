"""The largest databases that fit, built on first use, with a cache in front and floats out."""

from collections import deque
from functools import cache

from heuristics import GOAL


def build(group):
    """The moves of the group's tiles that bring them home, by where they and the blank are."""
    home = tuple(GOAL.index(tile) for tile in (0, *group))
    costs, queue = {home: 0}, deque([home])
    while queue:
        blank, *squares = here = queue.popleft()
        for step in (-3, -1, 1, 3):
            to = blank + step
            if 0 <= to < 9 and (abs(step) == 3 or to // 3 == blank // 3):
                there = (to, *(blank if square == to else square for square in squares))
                cost = costs[here] + (to in squares)
                if cost < costs.get(there, 99):
                    costs[there] = cost
                    queue.append(there) if to in squares else queue.appendleft(there)
    return costs


TABLES = {}


@cache
def strong_heuristic(state):
    if not TABLES:
        for group in (1, 2, 3, 4, 7), (5, 6, 8):
            TABLES[(0, *group)] = build(group)
    return float(sum(table[tuple(map(state.index, key))] for key, table in TABLES.items()))
