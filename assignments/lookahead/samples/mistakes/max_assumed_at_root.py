# kind: corner


def h_minimax(game, state, depth, evaluate, maximizing=True):
    if game.is_end(state):
        return game.utility(state), None
    if depth == 0:
        return evaluate(state), None
    pairs = [
        (h_minimax(game, game.succ(state, move), depth - 1, evaluate, not maximizing)[0], move)
        for move in game.actions(state)
    ]
    return (max if maximizing else min)(pairs, key=lambda pair: pair[0])
