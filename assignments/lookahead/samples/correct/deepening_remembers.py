"""Asks for no move or value twice, so that a small game soon costs no time at all."""

from functools import cache
from itertools import count

from searchlab import MAX


def iterative_deepening(game, state, evaluate, clock):
    actions, utility, estimate = cache(game.actions), cache(game.utility), cache(evaluate)

    def minimax(state, depth):
        if clock.remaining() <= 0:
            raise TimeoutError
        if game.is_end(state):
            return utility(state), None
        if depth == 0:
            return estimate(state), None
        pairs = [(minimax(game.succ(state, move), depth - 1)[0], move) for move in actions(state)]
        return (max if game.player(state) == MAX else min)(pairs, key=lambda pair: pair[0])

    for depth in count(1):
        try:
            finished = minimax(state, depth)
        except TimeoutError:
            return finished
