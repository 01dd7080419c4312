"""Something is kept from one call to the next

The same call is right when it comes first. Look for a list or a dict that outlives the call: a
global, a default argument, or a cache whose key leaves out something that the answer depends on.
"""

# kind: corner

from heuristics import manhattan_distance as distance
from heuristics import relaxed_crossings as crossings

KNOWN = {}


def manhattan_distance(state, goal):
    return distance(state, KNOWN.setdefault(len(goal), goal))


def relaxed_crossings(state, seats):
    return KNOWN.setdefault(state, crossings(state, seats))
