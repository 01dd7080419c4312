"""A cache that outlives each call, and a look at the moves of horizon nodes."""

from functools import cache

from searchlab import MAX


@cache
def h_minimax(game, state, depth, evaluate):
    if not game.actions(state):
        return game.utility(state), None
    if depth == 0:
        return evaluate(state), None
    pairs = [
        (h_minimax(game, game.succ(state, move), depth - 1, evaluate)[0], move)
        for move in game.actions(state)
    ]
    return (max if game.player(state) == MAX else min)(pairs, key=lambda pair: pair[0])
