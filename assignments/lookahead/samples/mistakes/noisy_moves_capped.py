# kind: corner

from math import inf

from searchlab import MAX


def quiescence_search(game, state, depth, evaluate, is_noisy):
    def negamax(state, left, alpha, beta):
        sign = 1 if game.player(state) == MAX else -1
        if game.is_end(state):
            return sign * game.utility(state), None
        best, choice = -inf if left > 0 else sign * evaluate(state), None
        for move in game.actions(state) if left > -6 else ():
            alpha = max(alpha, best)
            if alpha >= beta:
                break
            if left > 0 or is_noisy(state, move):
                value = -negamax(game.succ(state, move), left - 1, -beta, -alpha)[0]
                if value > best:
                    best, choice = value, move
        return best, choice if left > 0 else None

    value, move = negamax(state, depth, -inf, inf)
    return value if game.player(state) == MAX else -value, move
