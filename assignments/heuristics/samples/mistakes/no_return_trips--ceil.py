"""The same, with math.ceil."""

# kind: wasteful

from math import ceil


def relaxed_crossings(state, seats):
    return ceil(sum(state[:2]) / seats)
