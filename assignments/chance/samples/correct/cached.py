"""Each search is behind a cache that outlives its calls."""

from functools import cache

from searchlab import CHANCE, MAX, MIN


@cache
def expectiminimax(game, state):
    if game.is_end(state):
        return game.utility(state), None
    moves = game.actions(state)
    values = [expectiminimax(game, game.succ(state, move))[0] for move in moves]
    if game.player(state) == CHANCE:
        return (
            sum(game.probability(state, move) * value for move, value in zip(moves, values)),
            None,
        )
    best = max(values) if game.player(state) == MAX else min(values)
    return best, moves[values.index(best)]


@cache
def expectimax(game, state):
    if game.is_end(state):
        return game.utility(state), None
    moves = game.actions(state)
    values = [expectimax(game, game.succ(state, move))[0] for move in moves]
    if game.player(state) == CHANCE:
        return (
            sum(game.probability(state, move) * value for move, value in zip(moves, values)),
            None,
        )
    if game.player(state) == MIN:
        return sum(values) / len(values), None
    best = max(values)
    return best, moves[values.index(best)]


@cache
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
        return (
            sum(game.probability(state, move) * value for move, value in zip(moves, values)),
            None,
        )
    best = max(values) if game.player(state) == MAX else min(values)
    return best, moves[values.index(best)]
