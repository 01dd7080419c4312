# kind: wrong

from othello import estimate
from searchlab.games.othello import legal_moves


def evaluate(state):
    own, other = state.sides(state.turn)
    return estimate(own, other, legal_moves(own, other))
