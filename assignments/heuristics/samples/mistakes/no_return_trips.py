# kind: wasteful


def relaxed_crossings(state, seats):
    return -(-(state[0] + state[1]) // seats)
