# kind: wrong

from searchlab import MAX


def choose_move(game, state, clock):
    sign = 1 if game.player(state) == MAX else -1

    def value(state):
        if game.is_end(state):
            return sign * game.utility(state)
        return max(value(game.succ(state, move)) for move in game.actions(state))

    if state.empties() > 7:
        return game.actions(state)[0]
    return max(game.actions(state), key=lambda move: value(game.succ(state, move)))
