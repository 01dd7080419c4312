# kind: wrong

from evaluation import material


def quiescence(game, state, evaluate):
    return search(game, state, material)


def search(game, state, evaluate):
    if game.is_end(state):
        return game.utility(state), None
    choices = [(evaluate(state), None)]
    for move in game.captures(state):
        choices.append((search(game, game.succ(state, move), evaluate)[0], move))
    return (max if state.turn == "MAX" else min)(choices, key=lambda choice: choice[0])
