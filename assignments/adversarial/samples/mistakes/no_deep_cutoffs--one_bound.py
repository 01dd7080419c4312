"""Carries one bound, with cutoffs on >, from last move to first."""

# kind: wasteful

from math import inf

from searchlab import MAX


def alphabeta(game, state, bound=None):
    if game.is_end(state):
        return game.utility(state), None
    sign = 1 if game.player(state) == MAX else -1
    best, choice = -sign * inf, None
    for move in reversed(game.actions(state)):
        value = alphabeta(game, game.succ(state, move), best)[0]
        if sign * value > sign * best:
            best, choice = value, move
        if bound is not None and sign * best > sign * bound:
            break
    return best, choice
