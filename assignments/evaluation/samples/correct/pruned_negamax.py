"""Quiescence with alpha-beta in negamax form, and material by way of chess.Board."""

from math import inf

from searchlab import MAX


def material(state):
    board = state.board()
    return sum(
        value * (len(board.pieces(kind, True)) - len(board.pieces(kind, False)))
        for kind, value in enumerate((1, 3, 3, 5, 9), 1)
    )


def quiescence(game, state, evaluate):
    def search(state, sign, alpha, beta):
        if game.is_end(state):
            return sign * game.utility(state), None
        best, choice = sign * evaluate(state), None
        for move in reversed(game.captures(state)):
            if best >= beta:
                break
            value = -search(game.succ(state, move), -sign, -beta, -max(alpha, best))[0]
            if value > best:
                best, choice = value, move
        return best, choice

    sign = 1 if game.player(state) == MAX else -1
    value, move = search(state, sign, -inf, inf)
    return [sign * value, move]
