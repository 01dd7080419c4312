# kind: slip


def random_playout(game, state, rng):
    state = game.start()
    while not game.is_end(state):
        actions = game.actions(state)
        state = game.succ(state, rng.choice(actions))
    return game.utility(state)
