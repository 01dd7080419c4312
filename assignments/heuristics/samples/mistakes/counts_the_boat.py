# kind: wrong


def passengers_left(state):
    return sum(state)
