"""Only one kind of passenger is counted

Foxes and chickens both have to cross.
"""


def passengers_left(state):
    return max(state[:2])
