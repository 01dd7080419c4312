"""The search assumes that MAX moves first

Either player may be the one to move in the state that you are given. The game can tell you
which.
"""

# kind: corner


def minimax(game, state, maximizing=True):
    if game.is_end(state):
        return game.utility(state), None
    values = {
        move: minimax(game, game.succ(state, move), not maximizing)[0]
        for move in game.actions(state)
    }
    choice = (max if maximizing else min)(values, key=values.get)
    return values[choice], choice
