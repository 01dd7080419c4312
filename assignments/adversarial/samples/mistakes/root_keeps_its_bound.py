# kind: wasteful

from adversarial import alphabeta as prune
from searchlab import MAX


def alphabeta(game, state):
    if game.is_end(state):
        return game.utility(state), None
    values = {move: prune(game, game.succ(state, move))[0] for move in game.actions(state)}
    choice = (max if game.player(state) == MAX else min)(values, key=values.get)
    return values[choice], choice
