# kind: guess

from searchlab import MAX


def minimax(game, state):
    if game.is_end(state):
        return game.utility(state), None
    children = {move: game.succ(state, move) for move in game.actions(state)}
    values = {move: game.utility(to) if game.is_end(to) else 0 for move, to in children.items()}
    choice = (max if game.player(state) == MAX else min)(values, key=values.get)
    return values[choice], choice
