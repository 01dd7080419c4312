"""The search never cuts off

Your answers are minimax's, and so is your work. Print alpha and beta at the wasted leaf: do
they change, and does anything leave the loop?
"""

# kind: absent

from adversarial import minimax


def alphabeta(game, state):
    return minimax(game, state)
