# kind: wrong

from othello import estimate
from searchlab.games.othello import legal_moves


def evaluate(state):
    return estimate(state.white, state.black, legal_moves(state.white, state.black))
