# kind: slip

from math import inf

from searchlab import MAX


def negamax(game, state, depth, evaluate, clock, alpha, beta):
    if clock.remaining() <= 0:
        raise TimeoutError
    sign = 1 if game.player(state) == MAX else -1
    if game.is_end(state):
        return sign * game.utility(state), None
    if depth == 0:
        return sign * evaluate(state), None
    best, choice = -inf, None
    for move in game.actions(state):
        value = -negamax(game, game.succ(state, move), depth - 1, evaluate, clock, -beta, -alpha)[0]
        if value > best:
            best, choice = value, move
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return best, choice


def iterative_deepening(game, state, evaluate, clock):
    sign = 1 if game.player(state) == MAX else -1
    depth, result = 1, None
    while depth <= 2:
        try:
            value, move = negamax(game, state, depth, evaluate, clock, -inf, inf)
        except TimeoutError:
            break
        result = sign * value, move
        depth += 1
    return result
