"""Principal variation search that takes a new order of moves on every visit."""

import random
from math import inf, nextafter

from searchlab import MAX


def alphabeta(game, state):
    def negamax(state, sign, alpha, beta):
        if game.is_end(state):
            return sign * game.utility(state), None
        moves = list(game.actions(state))
        random.shuffle(moves)
        best, choice = -inf, None
        for move in moves:
            child = game.succ(state, move)
            ceiling = beta if choice is None else nextafter(alpha, inf)
            value = -negamax(child, -sign, -ceiling, -alpha)[0]
            if ceiling <= value < beta:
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
