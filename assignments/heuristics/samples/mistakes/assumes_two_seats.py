# kind: slip


def relaxed_crossings(state, seats):
    waiting = state[0] + state[1]
    return max(2 * waiting - 3, 1) if state[2] else 2 * waiting
