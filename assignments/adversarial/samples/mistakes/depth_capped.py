# kind: corner

from math import inf

from searchlab import MAX


def alphabeta(game, state, alpha=-inf, beta=inf, ply=0):
    if game.is_end(state):
        return game.utility(state), None
    if ply == 100:
        return 0, None
    sign = 1 if game.player(state) == MAX else -1
    best, choice = -sign * inf, None
    for move in game.actions(state):
        value = alphabeta(game, game.succ(state, move), alpha, beta, ply + 1)[0]
        if sign * value > sign * best:
            best, choice = value, move
        alpha, beta = (max(alpha, best), beta) if sign > 0 else (alpha, min(beta, best))
        if alpha >= beta:
            break
    return best, choice
