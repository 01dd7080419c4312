# kind: wasteful

from math import inf

from searchlab import MAX


def alphabeta(game, state, alpha=-inf, beta=inf):
    if game.is_end(state):
        return game.utility(state), None
    choice = None
    maximizing = game.player(state) == MAX
    for move in game.actions(state):
        value = alphabeta(game, game.succ(state, move), alpha, beta)[0]
        if maximizing and value > beta:
            return beta, move
        if not maximizing and value < alpha:
            return alpha, move
        if maximizing and value > alpha:
            alpha, choice = value, move
        if not maximizing and value < beta:
            beta, choice = value, move
    return (alpha if maximizing else beta), choice
