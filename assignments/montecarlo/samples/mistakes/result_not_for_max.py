# kind: slip
from searchlab import MAX


def random_playout(game, state, rng):
    while not game.is_end(state):
        actions = game.actions(state)
        state = game.succ(state, rng.choice(actions))
    return game.utility(state) if game.player(state) == MAX else -game.utility(state)
