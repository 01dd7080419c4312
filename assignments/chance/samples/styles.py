"""The searches, with a switch for each choice that a correct solution may make."""

import random
from functools import cache
from math import fsum, inf

from searchlab import CHANCE, MAX, MIN

CHOICES = {
    # Later ties are safe only with strict, fail-soft cutoffs.
    "cutoffs": ["equal", "equal, fail-hard", "strict", "strict, last tie"],
    "order": ["given", "reversed", "shuffled"],
    "windows_within_bounds": [False, True],
    "sum": ["plain", "fsum"],
    "cached": [False, True],
}
STYLE = {name: values[0] for name, values in CHOICES.items()}


def ordered(game, state):
    moves = list(game.actions(state))
    if STYLE["order"] == "shuffled":
        random.shuffle(moves)
    return moves[::-1] if STYLE["order"] == "reversed" else moves


def expectation(game, state, depth, evaluate, careless):
    if game.is_end(state):
        return game.utility(state), None
    if depth == 0:
        return evaluate(state), None
    values = {
        move: expectation(game, game.succ(state, move), depth - 1, evaluate, careless)[0]
        for move in ordered(game, state)
    }
    add, player = fsum if STYLE["sum"] == "fsum" else sum, game.player(state)
    if player == CHANCE:
        return add(game.probability(state, move) * values[move] for move in values), None
    if player == MIN and careless:
        return add(value / len(values) for value in values.values()), None
    moves = list(values)[:: -1 if "last" in STYLE["cutoffs"] else 1]
    choice = (max if player == MAX else min)(moves, key=values.get)
    return values[choice], choice


def beyond(one, other):
    return one > other if "strict" in STYLE["cutoffs"] else one >= other


def pruned(game, state, low, high, alpha, beta):
    if game.is_end(state):
        return game.utility(state), None
    hard = "fail-hard" in STYLE["cutoffs"]
    if game.player(state) == CHANCE:
        total, rest = 0, 1
        for outcome in ordered(game, state):
            odds = game.probability(state, outcome)
            rest -= odds
            floor = (alpha - total - rest * high) / odds
            ceiling = (beta - total - rest * low) / odds
            window = floor, ceiling
            if STYLE["windows_within_bounds"]:
                window = max(floor, low), min(ceiling, high)
            value = pruned(game, game.succ(state, outcome), low, high, *window)[0]
            total += odds * value
            if beyond(floor, value):
                return alpha if hard else total + rest * high, None
            if beyond(value, ceiling):
                return beta if hard else total + rest * low, None
        return total, None
    sign = 1 if game.player(state) == MAX else -1
    best, choice = -sign * inf, None
    for move in ordered(game, state):
        value = pruned(game, game.succ(state, move), low, high, alpha, beta)[0]
        if sign * value > sign * best or (value == best and "last" in STYLE["cutoffs"]):
            best, choice = value, move
        if beyond(best, beta) if sign > 0 else beyond(alpha, best):
            return (beta if sign > 0 else alpha) if hard else best, choice
        alpha, beta = (max(alpha, best), beta) if sign > 0 else (alpha, min(beta, best))
    return best, choice


if STYLE["cached"]:
    expectation, pruned = cache(expectation), cache(pruned)


def expectiminimax(game, state):
    return expectation(game, state, inf, None, False)


def expectimax(game, state):
    return expectation(game, state, inf, None, True)


def h_expectiminimax(game, state, depth, evaluate):
    return expectation(game, state, depth, evaluate, False)


def star1(game, state, low, high):
    return pruned(game, state, low, high, -inf, inf)
