# kind: slip

from searchlab import MAX


def quiescence(game, state, evaluate):
    if game.is_end(state):
        return game.utility(state), None
    after = [(quiescence(game, game.succ(state, m), evaluate)[0], m) for m in game.captures(state)]
    return (max if game.player(state) == MAX else min)(after, default=(evaluate(state), None))
