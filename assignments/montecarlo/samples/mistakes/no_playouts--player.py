# kind: guess
def connect_four_move(game, state, playouts, rng):
    return game.actions(state)[0]
