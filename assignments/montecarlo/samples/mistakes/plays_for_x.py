# kind: slip
from montecarlo import uct_search


def connect_four_move(game, state, playouts, rng):
    columns = game.actions(state)
    share = max(2, playouts // len(columns))
    return max(columns, key=lambda c: uct_search(game, game.succ(state, c), share, rng, 1.4)[0])
