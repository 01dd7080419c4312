"""Searches to each smaller depth first, only to learn which move to try first."""

from math import inf

from searchlab import MAX


def h_alphabeta(game, state, depth, evaluate):
    favourites = {}

    def negamax(state, depth, alpha, beta):
        sign = 1 if game.player(state) == MAX else -1
        if game.is_end(state):
            return sign * game.utility(state), None
        if depth == 0:
            return sign * evaluate(state), None
        best, choice = -inf, None
        for move in sorted(game.actions(state), key=lambda move: move != favourites.get(state)):
            value = -negamax(game.succ(state, move), depth - 1, -beta, -max(alpha, best))[0]
            if value > best:
                best, choice = value, move
            if best >= beta:
                break
        favourites[state] = choice
        return best, choice

    for limit in range(min(1, depth), depth + 1):
        value, move = negamax(state, limit, -inf, inf)
    return value if game.player(state) == MAX else -value, move
