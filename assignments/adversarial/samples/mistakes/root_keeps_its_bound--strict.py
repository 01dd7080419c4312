"""A separate loop for the root, over a search with cutoffs on >."""

# kind: wasteful

from math import inf

from searchlab import MAX


def prune(game, state, alpha=-inf, beta=inf):
    if game.is_end(state):
        return game.utility(state), None
    sign = 1 if game.player(state) == MAX else -1
    best, choice = -sign * inf, None
    for move in game.actions(state):
        value = prune(game, game.succ(state, move), alpha, beta)[0]
        if sign * value > sign * best:
            best, choice = value, move
        alpha, beta = (max(alpha, best), beta) if sign > 0 else (alpha, min(beta, best))
        if alpha > beta:
            break
    return best, choice


def alphabeta(game, state):
    if game.is_end(state):
        return game.utility(state), None
    values = {move: prune(game, game.succ(state, move))[0] for move in game.actions(state)}
    choice = (max if game.player(state) == MAX else min)(values, key=values.get)
    return values[choice], choice
