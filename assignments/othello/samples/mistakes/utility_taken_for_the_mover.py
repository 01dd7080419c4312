# kind: wrong


def choose_move(game, state, clock):
    def negamax(state):
        if game.is_end(state):
            return game.utility(state)
        return max(-negamax(game.succ(state, move)) for move in game.actions(state))

    if state.empties() > 7:
        return game.actions(state)[0]
    return max(game.actions(state), key=lambda move: -negamax(game.succ(state, move)))
