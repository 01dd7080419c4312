"""The root has its own loop, and passes its depth on unchanged."""

# kind: wrong

from math import inf

from searchlab import MAX


def negamax(game, state, depth, evaluate, alpha, beta):
    sign = 1 if game.player(state) == MAX else -1
    if game.is_end(state):
        return sign * game.utility(state), None
    if depth == 0:
        return sign * evaluate(state), None
    best, choice = -inf, None
    for move in game.actions(state):
        value = -negamax(game, game.succ(state, move), depth - 1, evaluate, -beta, -alpha)[0]
        if value > best:
            best, choice = value, move
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return best, choice


def h_alphabeta(game, state, depth, evaluate):
    if game.is_end(state):
        return game.utility(state), None
    sign = 1 if game.player(state) == MAX else -1
    best, choice = -inf, None
    for move in game.actions(state):
        value = -negamax(game, game.succ(state, move), depth, evaluate, -inf, -best)[0]
        if value > best:
            best, choice = value, move
    return sign * best, choice
