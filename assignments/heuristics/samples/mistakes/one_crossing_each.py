"""Each passenger is still charged a crossing

The boat takes several at once. Count the trips that the boat makes, not the passengers.
"""

# kind: absent


def relaxed_crossings(state, seats):
    return state[0] + state[1]
