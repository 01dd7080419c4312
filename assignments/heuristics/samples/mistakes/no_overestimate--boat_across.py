"""The right passengers, with the boat on the wrong bank."""

# kind: wrong


def overestimated_state():
    return 1, 1, False
