# kind: wrong

from searchlab import MAX


def to_depth(game, state, depth, evaluate):
    if game.is_end(state):
        return game.utility(state), None
    if depth == 0:
        return evaluate(state), None
    pairs = [
        (to_depth(game, game.succ(state, move), depth - 1, evaluate)[0], move)
        for move in game.actions(state)
    ]
    return (max if game.player(state) == MAX else min)(pairs, key=lambda pair: pair[0])


def h_minimax(game, state, depth, evaluate):
    return to_depth(game, state, 2 * depth, evaluate)
