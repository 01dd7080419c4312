# kind: corner


def random_playout(game, state, rng):
    while True:
        actions = game.actions(state)
        state = game.succ(state, rng.choice(actions))
        if game.is_end(state):
            return game.utility(state)
