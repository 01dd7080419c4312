# kind: guess
def uct_search(game, state, iterations, rng, exploration):
    if game.is_end(state):
        return game.utility(state), None
    return 0.0, rng.choice(game.actions(state))
