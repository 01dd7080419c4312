"""The right passengers, with the boat on the wrong bank."""


def overestimated_state():
    return 1, 1, False
