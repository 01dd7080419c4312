"""Memoises both searches."""

from functools import cache
from math import inf

from searchlab import MAX


@cache
def minimax(game, state):
    if game.is_end(state):
        return game.utility(state), None
    sign = 1 if game.player(state) == MAX else -1
    best, choice = -sign * inf, None
    for move in game.actions(state):
        value = minimax(game, game.succ(state, move))[0]
        if sign * value > sign * best:
            best, choice = value, move
    return best, choice


@cache
def alphabeta(game, state, alpha=-inf, beta=inf):
    if game.is_end(state):
        return game.utility(state), None
    sign = 1 if game.player(state) == MAX else -1
    best, choice = -sign * inf, None
    for move in game.actions(state):
        value = alphabeta(game, game.succ(state, move), alpha, beta)[0]
        if sign * value > sign * best:
            best, choice = value, move
        alpha, beta = (max(alpha, best), beta) if sign > 0 else (alpha, min(beta, best))
        if alpha >= beta:
            break
    return best, choice
