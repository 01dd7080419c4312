"""Keeps two bounds for each state of each game, in a table that outlives the call."""

from math import inf

from searchlab import MAX

BOUNDS = {}


def bounded(game, state, alpha, beta):
    low, high = BOUNDS.get((game, state), (-inf, inf))
    if low >= beta or low == high:
        return low
    if high <= alpha:
        return high
    value = alphabeta(game, state, alpha, beta)[0]
    BOUNDS[game, state] = (value if value > alpha else low, value if value < beta else high)
    return value


def alphabeta(game, state, alpha=-inf, beta=inf):
    if game.is_end(state):
        return game.utility(state), None
    sign = 1 if game.player(state) == MAX else -1
    best, choice = -sign * inf, None
    for move in game.actions(state):
        value = bounded(game, game.succ(state, move), alpha, beta)
        if sign * value > sign * best:
            best, choice = value, move
        alpha, beta = (max(alpha, best), beta) if sign > 0 else (alpha, min(beta, best))
        if alpha >= beta:
            break
    return best, choice
