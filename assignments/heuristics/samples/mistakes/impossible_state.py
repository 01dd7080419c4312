"""The state cannot arise

Check both banks: the chickens must not be outnumbered, and the boat cannot cross empty.
"""

# kind: wrong


def overestimated_state():
    return 0, 2, True
