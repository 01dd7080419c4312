# kind: slip

from searchlab import MAX


def quiescence(game, state, evaluate):
    def value(state):
        return game.utility(state) if game.is_end(state) else evaluate(state)

    choices = [(value(state), None)]
    choices += [(value(game.succ(state, move)), move) for move in game.captures(state)]
    return (max if game.player(state) == MAX else min)(choices, key=lambda choice: choice[0])
