# kind: wasteful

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
        value = -negamax(game, game.succ(state, move), depth - 1, evaluate, -inf, -best)[0]
        if value > best:
            best, choice = value, move
        if best >= beta:
            break
    return best, choice


def h_alphabeta(game, state, depth, evaluate):
    value, move = negamax(game, state, depth, evaluate, -inf, inf)
    return value if game.player(state) == MAX else -value, move
