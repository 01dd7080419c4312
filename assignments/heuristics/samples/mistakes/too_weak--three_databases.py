"""Databases of three tiles, three and two, which reach the third tier."""

# kind: wasteful

from functools import cache

from heuristics import _OTHER, GOAL, _costs_to


@cache
def tables():
    groups = (0, 1, 2, 3), (0, 4, 5, 6), (0, 7, 8)
    masks = [bytes(tile if tile in group else _OTHER for tile in range(256)) for group in groups]
    return {mask: _costs_to(bytes(GOAL).translate(mask)) for mask in masks}


def strong_heuristic(state):
    return sum(table[bytes(state).translate(mask)] for mask, table in tables().items())
