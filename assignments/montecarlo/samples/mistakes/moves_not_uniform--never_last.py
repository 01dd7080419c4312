# kind: slip


def random_playout(game, state, rng):
    while not game.is_end(state):
        actions = game.actions(state)
        state = game.succ(state, actions[rng.randrange(max(1, len(actions) - 1))])
    return game.utility(state)
