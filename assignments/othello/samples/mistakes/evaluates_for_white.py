"""The evaluation is for White

Every comparison comes out the wrong way round. Black is MAX and is printed as X, and a position
that is good for Black must get the higher value.
"""

# kind: wrong

from othello import estimate
from searchlab.games.othello import legal_moves


def evaluate(state):
    return estimate(state.white, state.black, legal_moves(state.white, state.black))
