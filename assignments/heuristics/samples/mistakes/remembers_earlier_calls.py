# kind: corner

from heuristics import manhattan_distance as distance
from heuristics import relaxed_crossings as crossings

KNOWN = {}


def manhattan_distance(state, goal):
    return distance(state, KNOWN.setdefault(len(goal), goal))


def relaxed_crossings(state, seats):
    return KNOWN.setdefault(state, crossings(state, seats))
