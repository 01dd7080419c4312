"""The far bank is counted

A state's numbers are those on the starting bank already.
"""

# kind: wrong


def passengers_left(state):
    return 6 - state[0] - state[1]
