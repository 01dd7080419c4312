# kind: corner

from searchlab import MAX


def quiescence(game, state, evaluate):
    choices = [(evaluate(state), None)]
    for move in game.captures(state):
        choices.append((quiescence(game, game.succ(state, move), evaluate)[0], move))
    return (max if game.player(state) == MAX else min)(choices, key=lambda choice: choice[0])
