"""The evaluation only counts discs

Discs change hands until the very end, so a lead in the middle of a game says little. What cannot
be flipped back, and who is running out of moves?
"""

# kind: absent

from searchlab import MAX, MIN


def evaluate(state):
    return state.discs(MAX) - state.discs(MIN)
