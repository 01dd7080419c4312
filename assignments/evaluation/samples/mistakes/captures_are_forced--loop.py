"""Starts from infinity, and evaluates only where there is no capture."""

# kind: slip

from math import inf

from searchlab import MAX


def quiescence(game, state, evaluate):
    if game.is_end(state):
        return game.utility(state), None
    if not game.captures(state):
        return evaluate(state), None
    sign = 1 if game.player(state) == MAX else -1
    best, choice = -sign * inf, None
    for move in game.captures(state):
        value, _ = quiescence(game, game.succ(state, move), evaluate)
        if sign * value > sign * best:
            best, choice = value, move
    return best, choice
