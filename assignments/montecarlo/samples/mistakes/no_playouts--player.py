# kind: guess
def connect_four_move(game, state, playouts, rng):
    return min(game.actions(state), key=lambda column: abs(column - 4))
