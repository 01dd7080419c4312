"""A solution to the game searches, in the signatures of the AIMA code."""

from math import inf


def _best_move(state, game, stops, value, prunes):
    """`value` is for the player at the root. Inside, each value is for the player to move."""

    def search(state, depth, alpha, beta):
        if depth and stops(state, depth):
            return (-1) ** depth * value(state), None
        best = -inf, None
        for move in game.actions(state):
            worth = -search(game.result(state, move), depth + 1, -beta, -max(alpha, best[0]))[0]
            if worth > best[0]:
                best = worth, move
            if prunes and worth >= beta:
                break
        return best

    return search(state, 0, -inf, inf)[1]


def _to_the_end(state, game, prunes):
    player = game.to_move(state)
    return _best_move(
        state,
        game,
        lambda state, depth: game.terminal_test(state),
        lambda state: game.utility(state, player),
        prunes,
    )


def minmax_decision(state, game):
    return _to_the_end(state, game, prunes=False)


def alpha_beta_search(state, game):
    return _to_the_end(state, game, prunes=True)


def alpha_beta_cutoff_search(state, game, d=4, cutoff_test=None, eval_fn=None):
    stops = cutoff_test or (lambda state, depth: depth > d or game.terminal_test(state))
    return _best_move(state, game, stops, eval_fn, prunes=True)
