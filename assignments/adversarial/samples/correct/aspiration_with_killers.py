"""Guesses a narrow window, and tries first whichever moves have lately caused cutoffs."""

from math import inf

from searchlab import MAX


def alphabeta(game, state):
    lately = []

    def search(state, alpha, beta):
        if game.is_end(state):
            return game.utility(state), None
        sign = 1 if game.player(state) == MAX else -1
        moves = list(game.actions(state))
        moves.sort(key=lambda move: lately.index(move) if move in lately else inf)
        best, choice = -sign * inf, None
        for move in moves:
            value = search(game.succ(state, move), alpha, beta)[0]
            if sign * value > sign * best:
                best, choice = value, move
            alpha, beta = (max(alpha, best), beta) if sign > 0 else (alpha, min(beta, best))
            if alpha >= beta:
                lately[:] = [move, *lately[:1]]
                break
        return best, choice

    value, move = search(state, -5, 5)
    return (value, move) if -5 < value < 5 else search(state, -inf, inf)
