# kind: corner

from searchlab import MAX


def h_minimax(game, state, depth, evaluate):
    if game.is_end(state):
        return game.utility(state), None
    if depth == 0:
        return evaluate(state), None
    sign = 1 if game.player(state) == MAX else -1
    best, choice = None, None
    for move in game.actions(state):
        value, _ = h_minimax(game, game.succ(state, move), depth - 1, evaluate)
        if not choice or sign * value > sign * best:
            best, choice = value, move
    return best, choice
