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
