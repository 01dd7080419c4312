# kind: guess


def choose_move(game, state, clock):
    return max(game.actions(state), key=lambda move: game.succ(state, move).discs(state.turn))
