# kind: slip

from searchlab import MAX


def h_minimax(game, state, depth, evaluate):
    if depth == 0:
        return evaluate(state), None
    if game.is_end(state):
        return game.utility(state), None
    pairs = [
        (h_minimax(game, game.succ(state, move), depth - 1, evaluate)[0], move)
        for move in game.actions(state)
    ]
    return (max if game.player(state) == MAX else min)(pairs, key=lambda pair: pair[0])
