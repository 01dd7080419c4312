# kind: wrong
from montecarlo import uct_search


def connect_four_move(game, state, playouts, rng):
    return uct_search(game, state, playouts, rng, 1.4)
