"""Tests later moves with a null window, and searches again when one looks better."""

from math import inf, nextafter

from searchlab import MAX


def alphabeta(game, state):
    def negamax(state, sign, alpha, beta):
        if game.is_end(state):
            return sign * game.utility(state), None
        best, choice = -inf, None
        for move in game.actions(state):
            child = game.succ(state, move)
            if choice is None:
                value = -negamax(child, -sign, -beta, -alpha)[0]
            else:
                value = -negamax(child, -sign, -nextafter(alpha, inf), -alpha)[0]
                if alpha < value < beta:
                    value = -negamax(child, -sign, -beta, -alpha)[0]
            if value > best:
                best, choice = value, move
            alpha = max(alpha, best)
            if alpha >= beta:
                break
        return best, choice

    sign = 1 if game.player(state) == MAX else -1
    value, move = negamax(state, sign, -inf, inf)
    return sign * value, move
