"""Negamax that stores whatever it returns."""

# kind: slip

from math import inf

from searchlab import MAX


def transposition_search(game, state, depth, evaluate):
    table = {}

    def negamax(state, depth, alpha, beta):
        sign = 1 if game.player(state) == MAX else -1
        if game.is_end(state):
            return sign * game.utility(state), None
        if depth == 0:
            return sign * evaluate(state), None
        if (state, depth) in table:
            return table[state, depth]
        best, choice = -inf, None
        for move in game.actions(state):
            value = -negamax(game.succ(state, move), depth - 1, -beta, -alpha)[0]
            if value > best:
                best, choice = value, move
            alpha = max(alpha, best)
            if alpha >= beta:
                break
        table[state, depth] = best, choice
        return best, choice

    value, move = negamax(state, depth, -inf, inf)
    return value if game.player(state) == MAX else -value, move
