# kind: wrong

from searchlab import CHANCE, MAX


def expectiminimax(game, state):
    if game.is_end(state):
        return game.utility(state), None
    moves = game.actions(state)
    values = [expectiminimax(game, game.succ(state, move))[0] for move in moves]
    if game.player(state) == CHANCE:
        return (
            sum(game.probability(state, move) * value for move, value in zip(moves, values))
            / len(moves),
            None,
        )
    best = max(values) if game.player(state) == MAX else min(values)
    return best, moves[values.index(best)]
