# kind: wrong

from searchlab import MAX, MIN


def choose_move(game, state, clock):
    def value(state):
        if game.is_end(state):
            return game.utility(state)
        if game.actions(state) == ["pass"]:
            return state.discs(MAX) - state.discs(MIN)
        values = [value(game.succ(state, move)) for move in game.actions(state)]
        return max(values) if state.turn == MAX else min(values)

    if state.empties() > 7:
        return game.actions(state)[0]
    choose = max if state.turn == MAX else min
    return choose(game.actions(state), key=lambda move: value(game.succ(state, move)))
