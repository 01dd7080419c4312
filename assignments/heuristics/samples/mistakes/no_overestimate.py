# kind: wrong


def overestimated_state():
    return 3, 3, True
