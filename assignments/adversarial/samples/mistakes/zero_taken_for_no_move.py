# kind: corner

from searchlab import MAX


def minimax(game, state):
    if game.is_end(state):
        return game.utility(state), None
    sign = 1 if game.player(state) == MAX else -1
    best, choice = None, None
    for move in game.actions(state):
        value, _ = minimax(game, game.succ(state, move))
        if not choice or sign * value > sign * best:
            best, choice = value, move
    return best, choice
