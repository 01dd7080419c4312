# kind: slip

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


@cache
def without_blank(group):
    least = {}
    for (_, *squares), cost in build(group).items():
        least[tuple(squares)] = min(cost, least.get(tuple(squares), cost))
    return least


def strong_heuristic(state):
    groups = (1, 2, 3, 4), (5, 6, 7, 8)
    return sum(without_blank(group)[tuple(map(state.index, group))] for group in groups)
