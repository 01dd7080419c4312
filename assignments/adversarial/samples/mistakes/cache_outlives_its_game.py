# kind: corner

from searchlab import MAX


def minimax(game, state, known={}):
    if game.is_end(state):
        return game.utility(state), None
    values = {}
    for move in game.actions(state):
        child = game.succ(state, move)
        if child not in known:
            known[child] = minimax(game, child)[0]
        values[move] = known[child]
    choice = (max if game.player(state) == MAX else min)(values, key=values.get)
    return values[choice], choice
