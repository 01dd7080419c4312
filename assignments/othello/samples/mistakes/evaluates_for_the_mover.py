"""The evaluation is for the player to move

It is right on Black's turn and upside down on White's. Like `utility`, `evaluate` always speaks
for Black. If your search wants the mover's view, change the sign there.
"""

# kind: wrong

from othello import estimate
from searchlab.games.othello import legal_moves


def evaluate(state):
    own, other = state.sides(state.turn)
    return estimate(own, other, legal_moves(own, other))
