# kind: absent

from searchlab import MAX, MIN


def evaluate(state):
    return state.discs(MAX) - state.discs(MIN)
