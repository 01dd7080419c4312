"""The older names. The root's children have the depth 0, and ties go to the last move."""

from utils import argmax

infinity = float("inf")


def minimax_decision(state, game):
    player = game.to_move(state)

    def value(state):
        if game.terminal_test(state):
            return game.utility(state, player)
        values = [value(game.result(state, move)) for move in game.actions(state)]
        return max(values) if game.to_move(state) == player else min(values)

    return argmax(game.actions(state)[::-1], key=lambda move: value(game.result(state, move)))


def alphabeta_cutoff_search(state, game, d=4, cutoff_test=None, eval_fn=None):
    player = game.to_move(state)
    cutoff_test = cutoff_test or (lambda state, depth: game.terminal_test(state))
    eval_fn = eval_fn or (lambda state: game.utility(state, player))

    def search(state, depth, alpha, beta):
        if depth >= 0 and cutoff_test(state, depth):
            return eval_fn(state), None
        is_mine = game.to_move(state) == player
        best = (-infinity if is_mine else infinity), None
        for move in game.actions(state):
            value = search(game.result(state, move), depth + 1, alpha, beta)[0]
            if value >= best[0] if is_mine else value <= best[0]:
                best = value, move
            alpha, beta = (max(alpha, value), beta) if is_mine else (alpha, min(beta, value))
            if alpha > beta:
                break
        return best

    return search(state, -1, -infinity, infinity)[1]


def alphabeta_search(state, game):
    return alphabeta_cutoff_search(state, game)
