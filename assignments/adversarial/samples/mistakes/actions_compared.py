# kind: corner

from searchlab import MAX


def minimax(game, state):
    if game.is_end(state):
        return game.utility(state), None
    ranked = sorted(
        (minimax(game, game.succ(state, move))[0], move) for move in game.actions(state)
    )
    return ranked[-1 if game.player(state) == MAX else 0]
