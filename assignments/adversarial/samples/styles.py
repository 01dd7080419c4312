"""Minimax and alpha-beta, with a switch for each choice that a correct solution may make."""

import random
from functools import cache
from math import inf, nextafter

from searchlab import MAX

CHOICES = {
    # Later ties are safe only with strict, fail-soft cutoffs.
    "cutoffs": ["equal", "equal, fail-hard", "strict", "strict, last tie", "strict, random tie"],
    "order": ["given", "reversed", "shuffled"],
    "children_first": [False, True],
    "asks_player_everywhere": [False, True],
    "null_windows": [False, True],
    "table": [False, True],
    "cached": [False, True],
    "pair": ["tuple", "list"],
}
STYLE = {name: values[0] for name, values in CHOICES.items()}
BOUNDS = {}


def children(game, state):
    moves = list(game.actions(state))
    if STYLE["order"] == "reversed":
        moves.reverse()
    if STYLE["order"] == "shuffled":
        random.shuffle(moves)
    pairs = ((move, game.succ(state, move)) for move in moves)
    return list(pairs) if STYLE["children_first"] else pairs


def wins_tie():
    coin = "random" in STYLE["cutoffs"] and random.random() < 0.5
    return "last" in STYLE["cutoffs"] or coin


def remembered(game, state, sign, alpha, beta):
    if not STYLE["table"]:
        return negamax(game, state, sign, alpha, beta, True)[0]
    low, high = BOUNDS.get((game, state), (-inf, inf))
    if low > beta or low == high:
        return low
    if high < alpha:
        return high
    value = negamax(game, state, sign, alpha, beta, True)[0]
    BOUNDS[game, state] = (value if value > alpha else low, value if value < beta else high)
    return value


def negamax(game, state, sign, alpha, beta, prunes):
    if game.is_end(state):
        return sign * game.utility(state), None
    if STYLE["asks_player_everywhere"]:
        sign = 1 if game.player(state) == MAX else -1
    fail_hard = prunes and "fail-hard" in STYLE["cutoffs"]
    strict = "strict" in STYLE["cutoffs"]
    best, choice = alpha if fail_hard else -inf, None
    for place, (move, child) in enumerate(children(game, state)):
        if not prunes:
            value = -negamax(game, child, -sign, -inf, inf, False)[0]
        elif STYLE["null_windows"] and place:
            # With strict cutoffs a window holds its ends, so the narrowest is one point.
            value = -remembered(
                game, child, -sign, -alpha if strict else -nextafter(alpha, inf), -alpha
            )
            if alpha < value < beta or (strict and alpha < value == beta):
                value = -remembered(game, child, -sign, -beta, -alpha)
        else:
            value = -remembered(game, child, -sign, -beta, -alpha)
        if value > best or (value == best and wins_tie()):
            best, choice = value, move
        alpha = max(alpha, best)
        if prunes and (alpha > beta or (alpha == beta and not strict)):
            return beta if fail_hard else best, choice
    return best, choice


if STYLE["cached"]:
    negamax = cache(negamax)


def decide(game, state, prunes):
    sign = 1 if game.player(state) == MAX else -1
    value, move = negamax(game, state, sign, -inf, inf, prunes)
    return (sign * value, move) if STYLE["pair"] == "tuple" else [sign * value, move]


def minimax(game, state):
    return decide(game, state, False)


def alphabeta(game, state):
    return decide(game, state, True)
