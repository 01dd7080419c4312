"""The trips back are not counted

That is admissible, but relaxes too much. Somebody has to row the boat back each time.
"""

# kind: wasteful


def relaxed_crossings(state, seats):
    return -(-(state[0] + state[1]) // seats)
