# kind: corner


def random_playout(game, state, rng):
    for _ in range(100):
        if game.is_end(state):
            return game.utility(state)
        actions = game.actions(state)
        state = game.succ(state, rng.choice(actions))
    return 0
