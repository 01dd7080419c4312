"""Something is kept from one call to the next

The same call is right when it comes first. Look for a list or a dict that outlives the call: a
global, a default argument, or a cache whose key leaves out something that the answer depends on.
"""

# kind: corner

from sudoku import solve as search

FOUND = []


def solve(puzzle):
    if solution := search(puzzle):
        FOUND.append(solution)
    return FOUND[0] if FOUND else None
