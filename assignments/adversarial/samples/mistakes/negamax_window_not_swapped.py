# kind: wrong

from math import inf

from searchlab import MAX


def alphabeta(game, state):
    def negamax(state, sign, alpha, beta):
        if game.is_end(state):
            return sign * game.utility(state), None
        best, choice = -inf, None
        for move in game.actions(state):
            value = -negamax(game.succ(state, move), -sign, -alpha, -beta)[0]
            if value > best:
                best, choice = value, move
            alpha = max(alpha, best)
            if alpha >= beta:
                break
        return best, choice

    sign = 1 if game.player(state) == MAX else -1
    value, move = negamax(state, sign, -inf, inf)
    return sign * value, move
