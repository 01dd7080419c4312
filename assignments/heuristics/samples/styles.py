"""Heuristics, with a switch for each choice that a correct solution may make."""

import math
from collections import deque
from functools import cache

from heuristics import GOAL

CHOICES = {
    "numbers": ["ints", "floats"],
    "groups": ["1234 5678", "1245 3678", "1247 3568"],
    "keys": ["tuples", "text", "sets"],
    "cached": [False, True],
    "octile": ["from the longer side", "from both sides"],
}
STYLE = {name: values[0] for name, values in CHOICES.items()}
KNOWN = {}


def number(value):
    return float(value) if STYLE["numbers"] == "floats" else value


def octile_distance(cell, goal):
    dx, dy = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
    if STYLE["octile"] == "from both sides":
        return dx + dy - (2 - math.sqrt(2)) * min(dx, dy)
    return max(dx, dy) + (2**0.5 - 1) * min(dx, dy)


def relaxed_crossings(state, seats):
    waiting, back = state[0] + state[1], not state[2]
    return number(waiting and back + max(1, 2 * math.ceil((waiting + back - 1) / (seats - 1)) - 1))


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


def key_of(squares):
    if STYLE["keys"] == "sets":
        return frozenset(enumerate(squares))
    return str(tuple(squares)) if STYLE["keys"] == "text" else tuple(squares)


@cache
def tables():
    groups = [tuple(map(int, group)) for group in STYLE["groups"].split()]
    return {(0, *g): {key_of(at): cost for at, cost in build(g).items()} for g in groups}


def strong_heuristic(state):
    if not (STYLE["cached"] and state in KNOWN):
        total = sum(table[key_of(map(state.index, tiles))] for tiles, table in tables().items())
        KNOWN[state] = total
    return number(KNOWN[state] if STYLE["cached"] else KNOWN.pop(state))
