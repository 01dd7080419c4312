# kind: wasteful

from math import inf

from searchlab import MAX


def max_value(game, state, alpha, beta):
    if game.is_end(state):
        return game.utility(state), None
    best, choice = -inf, None
    for move in game.actions(state):
        value, _ = min_value(game, game.succ(state, move), best, inf)
        if value > best:
            best, choice = value, move
        if best >= beta:
            break
    return best, choice


def min_value(game, state, alpha, beta):
    if game.is_end(state):
        return game.utility(state), None
    best, choice = inf, None
    for move in game.actions(state):
        value, _ = max_value(game, game.succ(state, move), -inf, best)
        if value < best:
            best, choice = value, move
        if best <= alpha:
            break
    return best, choice


def alphabeta(game, state):
    search = max_value if game.player(state) == MAX else min_value
    return search(game, state, -inf, inf)
