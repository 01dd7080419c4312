# kind: wrong

from searchlab import CHANCE, MAX


def h_expectiminimax(game, state, depth, evaluate):
    if game.is_end(state):
        return game.utility(state), None
    if depth == 0:
        return 0, None
    moves = game.actions(state)
    values = [
        h_expectiminimax(game, game.succ(state, move), depth - 1, evaluate)[0] for move in moves
    ]
    if game.player(state) == CHANCE:
        return (
            sum(game.probability(state, move) * value for move, value in zip(moves, values)),
            None,
        )
    best = max(values) if game.player(state) == MAX else min(values)
    return best, moves[values.index(best)]
