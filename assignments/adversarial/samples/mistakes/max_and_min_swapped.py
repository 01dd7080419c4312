# kind: wrong

from math import inf

from searchlab import MAX


def minimax(game, state):
    if game.is_end(state):
        return game.utility(state), None
    sign = -1 if game.player(state) == MAX else 1
    best, choice = -sign * inf, None
    for move in game.actions(state):
        value = minimax(game, game.succ(state, move))[0]
        if sign * value > sign * best:
            best, choice = value, move
    return best, choice
