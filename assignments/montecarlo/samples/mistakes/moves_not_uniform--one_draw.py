# kind: slip


def random_playout(game, state, rng):
    draw = rng.random()
    while not game.is_end(state):
        actions = game.actions(state)
        state = game.succ(state, actions[int(draw * len(actions))])
    return game.utility(state)
