# kind: absent

from math import inf

from searchlab import MAX


def negamax(game, state, depth, evaluate, hint, alpha, beta):
    sign = 1 if game.player(state) == MAX else -1
    if game.is_end(state):
        return sign * game.utility(state), None
    if depth == 0:
        return sign * evaluate(state), None
    best, choice = -inf, None
    sorted(game.actions(state), key=lambda move: -sign * hint(game.succ(state, move)))
    for move in game.actions(state):
        value = -negamax(game, game.succ(state, move), depth - 1, evaluate, hint, -beta, -alpha)[0]
        if value > best:
            best, choice = value, move
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return best, choice


def ordered_alphabeta(game, state, depth, evaluate, hint):
    value, move = negamax(game, state, depth, evaluate, hint, -inf, inf)
    return value if game.player(state) == MAX else -value, move
