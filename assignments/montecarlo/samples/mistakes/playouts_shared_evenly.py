# kind: absent
from searchlab import MAX


def rollout(game, state, rng):
    while not game.is_end(state):
        state = game.succ(state, rng.choice(game.actions(state)))
    return game.utility(state)


def uct_search(game, state, iterations, rng, exploration):
    if game.is_end(state):
        return game.utility(state), None
    actions, results = game.actions(state), {}
    for turn in range(iterations):
        action = actions[turn % len(actions)]
        results.setdefault(action, []).append(rollout(game, game.succ(state, action), rng))
    means = [(sum(found) / len(found), action) for action, found in results.items()]
    return max(means) if game.player(state) == MAX else min(means)
