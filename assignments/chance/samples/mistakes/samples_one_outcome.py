# kind: absent

import random

from searchlab import CHANCE, MAX


def expectiminimax(game, state):
    if game.is_end(state):
        return game.utility(state), None
    moves = game.actions(state)
    if game.player(state) == CHANCE:
        odds = [game.probability(state, move) for move in moves]
        return expectiminimax(game, game.succ(state, random.choices(moves, odds)[0]))[0], None
    values = [expectiminimax(game, game.succ(state, move))[0] for move in moves]
    best = max(values) if game.player(state) == MAX else min(values)
    return best, moves[values.index(best)]
