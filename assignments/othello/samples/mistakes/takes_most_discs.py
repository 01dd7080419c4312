"""The agent grabs the most discs, and does not look at the reply

Near the end there is time to search every line to the last move. Do that, and use `utility`.
"""

# kind: guess


def choose_move(game, state, clock):
    return max(game.actions(state), key=lambda move: game.succ(state, move).discs(state.turn))
