"""The agent returns None when it has to pass

A pass is an action like any other. Print `game.actions(state)` on this board, and look for a
loop that can finish without having chosen anything.
"""

# kind: guess


def choose_move(game, state, clock):
    best = None
    for move in game.actions(state):
        if move != "pass":
            best = move
    return best
