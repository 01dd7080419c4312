# kind: wasteful

from math import inf

from searchlab import MAX


def negamax(game, state, depth, evaluate, hint, alpha, beta, root=False):
    sign = 1 if game.player(state) == MAX else -1
    if game.is_end(state):
        return sign * game.utility(state), None
    if depth == 0:
        return sign * evaluate(state), None
    best, choice = -inf, None
    moves = (
        sorted(game.actions(state), key=lambda move: -sign * hint(game.succ(state, move)))
        if root
        else game.actions(state)
    )
    for move in moves:
        value = -negamax(game, game.succ(state, move), depth - 1, evaluate, hint, -beta, -alpha)[0]
        if value > best:
            best, choice = value, move
        alpha = max(alpha, best)
        if alpha >= beta:
            break
    return best, choice


def ordered_alphabeta(game, state, depth, evaluate, hint):
    value, move = negamax(game, state, depth, evaluate, hint, -inf, inf, True)
    return value if game.player(state) == MAX else -value, move
