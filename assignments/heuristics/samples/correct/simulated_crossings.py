"""Rows the relaxed puzzle, one crossing at a time."""


def relaxed_crossings(state, seats):
    waiting, boat_here, crossings = state[0] + state[1], state[2], 0
    while waiting > 0:
        waiting += -seats if boat_here else 1
        boat_here, crossings = not boat_here, crossings + 1
    return crossings
