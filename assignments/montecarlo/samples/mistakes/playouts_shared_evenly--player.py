# kind: absent
from searchlab import MAX


def rollout(game, state, rng):
    while not game.is_end(state):
        state = game.succ(state, rng.choice(game.actions(state)))
    return game.utility(state)


def connect_four_move(game, state, playouts, rng):
    columns = game.actions(state)

    def wins(column):
        after = game.succ(state, column)
        return sum(rollout(game, after, rng) for _ in range(playouts // len(columns)))

    return (max if game.player(state) == MAX else min)(columns, key=wins)
