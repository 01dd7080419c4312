# kind: absent


def relaxed_crossings(state, seats):
    return state[0] + state[1]
