"""A recursive playout, another spelling of UCB1, and a player that first looks for a win."""

import math

from montecarlo import uct_search


def random_playout(game, state, rng):
    successors = [game.succ(state, action) for action in game.actions(state)]
    if not successors:
        return game.utility(state)
    return random_playout(game, min(successors, key=lambda _: rng.random()), rng)


def ucb1(total, visits, parent_visits, exploration):
    if visits > 0:
        return (total + exploration * math.sqrt(visits * math.log(parent_visits))) / visits
    return float("inf")


def connect_four_move(game, state, playouts, rng):
    for column in game.actions(state):
        after = game.succ(state, column)
        if game.is_end(after) and game.utility(after) != 0:
            return column
    return uct_search(game, state, playouts, rng, 1.5)[1]
