"""The boat is counted as a passenger

True adds up as 1. Only the first two parts of a state are passengers.
"""

# kind: wrong


def passengers_left(state):
    return sum(state)
