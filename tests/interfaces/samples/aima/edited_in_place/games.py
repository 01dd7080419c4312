import copy
import random
from collections import namedtuple

import numpy as np
from utils import vector_add

GameState = namedtuple("GameState", "to_move, utility, board, moves")


def minmax_decision(state, game):
    player = game.to_move(state)

    def hi(s):
        return (
            game.utility(s, player)
            if game.terminal_test(s)
            else max(lo(game.result(s, a)) for a in game.actions(s))
        )

    def lo(s):
        return (
            game.utility(s, player)
            if game.terminal_test(s)
            else min(hi(game.result(s, a)) for a in game.actions(s))
        )

    moves = game.actions(state)
    return moves[np.argmax([lo(game.result(copy.deepcopy(state), a)) for a in moves])]


def pruned(state, game, stop, score):
    def hi(s, a, b, depth):
        if stop(s, depth):
            return score(s)
        v = -np.inf
        for m in game.actions(s):
            v = max(v, lo(game.result(s, m), a, b, depth + 1))
            if v >= b:
                return v
            a = max(a, v)
        return v

    def lo(s, a, b, depth):
        if stop(s, depth):
            return score(s)
        v = np.inf
        for m in game.actions(s):
            v = min(v, hi(game.result(s, m), a, b, depth + 1))
            if v <= a:
                return v
            b = min(b, v)
        return v

    best, move = -np.inf, None
    for m in game.actions(state):
        v = lo(game.result(state, m), best, np.inf, 1)
        if v > best:
            best, move = v, m
    return move


def alpha_beta_search(state, game):
    player = state.to_move
    return pruned(
        state, game, lambda s, _: game.terminal_test(s), lambda s: game.utility(s, player)
    )


def alpha_beta_cutoff_search(state, game, d=4, cutoff_test=None, eval_fn=None):
    player = game.to_move(state)
    return pruned(
        state,
        game,
        cutoff_test or (lambda s, k: k > d or game.terminal_test(s)),
        eval_fn or (lambda s: game.utility(s, player)),
    )
