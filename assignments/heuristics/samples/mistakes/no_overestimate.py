"""The count does not overestimate in this state

Look close to the goal. When can one crossing lower the count by more than one, with no trip back?
"""

# kind: wrong


def overestimated_state():
    return 3, 3, True
