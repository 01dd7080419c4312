# kind: wrong


def passengers_left(state):
    return max(state[:2])
