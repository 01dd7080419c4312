# kind: absent

from adversarial import minimax


def alphabeta(game, state):
    return minimax(game, state)
