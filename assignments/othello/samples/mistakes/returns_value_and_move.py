# kind: guess


def choose_move(game, state, clock):
    return 0, game.actions(state)[0]
