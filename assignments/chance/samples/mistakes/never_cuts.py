"""The search never cuts off

Your answers are expectiminimax's, and so is your work. Where do you use `low` and `high`, and
does anything leave a loop early?
"""

# kind: absent

from chance import expectiminimax


def star1(game, state, low, high):
    return expectiminimax(game, state)
