# kind: guess
# also: takes_a_fixed_move


def choose_move(game, state, clock):
    best = None
    for move in game.actions(state):
        if move != "pass":
            best = move
    return best
