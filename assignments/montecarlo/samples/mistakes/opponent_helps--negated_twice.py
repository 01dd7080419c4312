# kind: slip
import math
from collections import Counter

from searchlab import MAX


def rollout(game, state, rng):
    while not game.is_end(state):
        state = game.succ(state, rng.choice(game.actions(state)))
    return game.utility(state)


def uct_search(game, state, iterations, rng, exploration):
    visits, rewards = Counter(), Counter()

    def side(here):
        return 1 if game.player(here) == MAX else -1

    def score(here, action):
        n = visits[here, action]
        if n == 0:
            return math.inf
        parent = sum(visits[here, other] for other in game.actions(here))
        return side(here) * rewards[here, action] / n + exploration * math.sqrt(
            math.log(parent) / n
        )

    def simulate(here):
        if game.is_end(here):
            return game.utility(here)
        action = max(game.actions(here), key=lambda action: score(here, action))
        after = game.succ(here, action)
        result = simulate(after) if visits[here, action] else rollout(game, after, rng)
        visits[here, action] += 1
        rewards[here, action] += side(here) * result
        return result

    if game.is_end(state):
        return game.utility(state), None
    for _ in range(iterations):
        simulate(state)
    tried = [action for action in game.actions(state) if visits[state, action]]
    best = max(tried, key=lambda action: rewards[state, action] / visits[state, action])
    return side(state) * rewards[state, best] / visits[state, best], best
