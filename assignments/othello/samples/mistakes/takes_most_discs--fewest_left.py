# kind: guess


def choose_move(game, state, clock):
    best, fewest = None, 65
    for move in game.actions(state):
        after = game.succ(state, move)
        if after.discs(after.turn) <= fewest:
            best, fewest = move, after.discs(after.turn)
    return best
