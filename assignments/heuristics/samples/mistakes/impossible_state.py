# kind: wrong


def overestimated_state():
    return 0, 2, True
