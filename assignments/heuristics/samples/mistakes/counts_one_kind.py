"""Only one kind of passenger is counted

Foxes and chickens both have to cross.
"""

# kind: wrong


def passengers_left(state):
    return max(state[:2])
