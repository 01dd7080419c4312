# kind: absent


def random_playout(game, state, rng):
    while not game.is_end(state):
        actions = game.actions(state)
        state = game.succ(state, actions[0])
    return game.utility(state)
