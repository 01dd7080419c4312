# kind: wrong

from math import inf

from searchlab import MAX


def quiesce(game, state, evaluate, is_noisy, alpha, beta):
    sign = 1 if game.player(state) == MAX else -1
    if game.is_end(state):
        return sign * game.utility(state)
    if not any(is_noisy(state, move) for move in game.actions(state)):
        return sign * evaluate(state)
    best = -inf
    for move in game.actions(state):
        alpha = max(alpha, best)
        if alpha >= beta:
            break
        if is_noisy(state, move):
            best = max(
                best, -quiesce(game, game.succ(state, move), evaluate, is_noisy, -beta, -alpha)
            )
    return best


def negamax(game, state, depth, evaluate, is_noisy, alpha, beta):
    sign = 1 if game.player(state) == MAX else -1
    if game.is_end(state):
        return sign * game.utility(state), None
    if depth == 0:
        return quiesce(game, state, evaluate, is_noisy, alpha, beta), None
    best, choice = -inf, None
    for move in game.actions(state):
        value = -negamax(
            game, game.succ(state, move), depth - 1, evaluate, is_noisy, -beta, -alpha
        )[0]
        if value > best:
            best, choice = value, move
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return best, choice


def quiescence_search(game, state, depth, evaluate, is_noisy):
    value, move = negamax(game, state, depth, evaluate, is_noisy, -inf, inf)
    return value if game.player(state) == MAX else -value, move
