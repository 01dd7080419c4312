"""The depth-limited search takes a plain mean."""

# kind: wrong

from searchlab import CHANCE, MAX


def h_expectiminimax(game, state, depth, evaluate):
    if game.is_end(state):
        return game.utility(state), None
    if depth == 0:
        return evaluate(state), None
    moves = game.actions(state)
    values = [
        h_expectiminimax(game, game.succ(state, move), depth - 1, evaluate)[0] for move in moves
    ]
    if game.player(state) == CHANCE:
        return sum(value / len(moves) for value in values), None
    best = max(values) if game.player(state) == MAX else min(values)
    return best, moves[values.index(best)]
