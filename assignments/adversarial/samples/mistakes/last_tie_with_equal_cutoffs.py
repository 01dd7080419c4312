# kind: slip

from math import inf

from searchlab import MAX


def alphabeta(game, state, alpha=-inf, beta=inf):
    if game.is_end(state):
        return game.utility(state), None
    sign = 1 if game.player(state) == MAX else -1
    best, choice = -sign * inf, None
    for move in game.actions(state):
        value = alphabeta(game, game.succ(state, move), alpha, beta)[0]
        if sign * value >= sign * best:
            best, choice = value, move
        alpha, beta = (max(alpha, best), beta) if sign > 0 else (alpha, min(beta, best))
        if alpha >= beta:
            break
    return best, choice
