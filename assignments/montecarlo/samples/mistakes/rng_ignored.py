# kind: corner
import random


def random_playout(game, state, rng):
    while not game.is_end(state):
        actions = game.actions(state)
        state = game.succ(state, random.choice(actions))
    return game.utility(state)
