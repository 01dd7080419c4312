"""The position is evaluated as it stands

Stopping is only one of the choices. What is each capture worth, once the replies are played out?
"""

# kind: guess


def quiescence(game, state, evaluate):
    return game.utility(state) if game.is_end(state) else evaluate(state), None
