# kind: guess


def quiescence(game, state, evaluate):
    return game.utility(state) if game.is_end(state) else evaluate(state), None
