# kind: wrong


def passengers_left(state):
    return 6 - state[0] - state[1]
