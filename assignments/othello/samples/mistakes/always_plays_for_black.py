# kind: wrong


def choose_move(game, state, clock):
    def value(state, maximising):
        if game.is_end(state):
            return game.utility(state)
        values = [value(game.succ(state, move), not maximising) for move in game.actions(state)]
        return max(values) if maximising else min(values)

    if state.empties() > 7:
        return game.actions(state)[0]
    return max(game.actions(state), key=lambda move: value(game.succ(state, move), False))
