"""The agent returns a pair, as a search does

The referee wants the move alone. Unpack what your search returns.
"""

# kind: guess


def choose_move(game, state, clock):
    return 0, game.actions(state)[0]
