# kind: slip


def relaxed_crossings(state, seats):
    waiting = state[0] + state[1]
    return waiting and 2 * -(-max(waiting - seats, 0) // (seats - 1)) + 1
