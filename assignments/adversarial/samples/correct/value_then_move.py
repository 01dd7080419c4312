"""Finds the value first, then looks for a move that has it."""

from searchlab import MAX


def value_of(game, state):
    if game.is_end(state):
        return game.utility(state)
    values = [value_of(game, game.succ(state, move)) for move in game.actions(state)]
    return max(values) if game.player(state) == MAX else min(values)


def minimax(game, state):
    value = value_of(game, state)
    for move in game.actions(state):
        if value_of(game, game.succ(state, move)) == value:
            return [value, move]
    return [value, None]
