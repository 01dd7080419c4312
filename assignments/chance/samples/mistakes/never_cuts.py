# kind: absent

from chance import expectiminimax


def star1(game, state, low, high):
    return expectiminimax(game, state)
