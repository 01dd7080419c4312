# kind: slip

from math import inf

from searchlab import MAX


def minimax(game, state):
    choice = None

    def search(state):
        nonlocal choice
        if game.is_end(state):
            return game.utility(state)
        sign = 1 if game.player(state) == MAX else -1
        best = -sign * inf
        for move in game.actions(state):
            value = search(game.succ(state, move))
            if sign * value > sign * best:
                best, choice = value, move
        return best

    value = search(state)
    return value, choice


def alphabeta(game, state):
    choice = None

    def search(state, alpha, beta):
        nonlocal choice
        if game.is_end(state):
            return game.utility(state)
        sign = 1 if game.player(state) == MAX else -1
        best = -sign * inf
        for move in game.actions(state):
            value = search(game.succ(state, move), alpha, beta)
            if sign * value > sign * best:
                best, choice = value, move
            alpha, beta = (max(alpha, best), beta) if sign > 0 else (alpha, min(beta, best))
            if alpha >= beta:
                break
        return best

    value = search(state, -inf, inf)
    return value, choice
