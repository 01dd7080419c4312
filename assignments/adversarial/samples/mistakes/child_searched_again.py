# kind: wasteful

from math import inf

from searchlab import MAX


def minimax(game, state):
    if game.is_end(state):
        return game.utility(state), None
    sign = 1 if game.player(state) == MAX else -1
    best, choice = -sign * inf, None
    for move in game.actions(state):
        child = game.succ(state, move)
        if sign * minimax(game, child)[0] > sign * best:
            best, choice = minimax(game, child)[0], move
    return best, choice
