"""Deepens plain minimax, from last move to first, and estimates once time is up."""

# kind: wrong

from math import inf

from searchlab import MAX


def negamax(game, state, depth, evaluate, clock, alpha, beta):
    sign = 1 if game.player(state) == MAX else -1
    if game.is_end(state):
        return sign * game.utility(state), None
    if depth == 0 or not clock.remaining():
        return sign * evaluate(state), None
    best, choice = -inf, None
    for move in reversed(game.actions(state)):
        value = -negamax(game, game.succ(state, move), depth - 1, evaluate, clock, -beta, -alpha)[0]
        if value > best:
            best, choice = value, move
        alpha = max(alpha, best)
    return best, choice


def iterative_deepening(game, state, evaluate, clock):
    sign = 1 if game.player(state) == MAX else -1
    depth, result = 1, None
    while clock.remaining() > 0:
        value, move = negamax(game, state, depth, evaluate, clock, -inf, inf)
        result = sign * value, move
        depth += 1
    return result
