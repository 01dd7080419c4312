"""Adds up fractions, and takes the last of tied moves."""

from fractions import Fraction

from searchlab import CHANCE, MAX


def expectiminimax(game, state):
    if game.is_end(state):
        return game.utility(state), None
    moves = list(game.actions(state))[::-1]
    values = [expectiminimax(game, game.succ(state, move))[0] for move in moves]
    if game.player(state) == CHANCE:
        return (
            sum(
                Fraction(game.probability(state, move)) * Fraction(value)
                for move, value in zip(moves, values)
            ),
            None,
        )
    best = max(values) if game.player(state) == MAX else min(values)
    return best, moves[values.index(best)]
