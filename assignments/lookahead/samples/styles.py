"""The searches, with a switch for each choice that a correct solution may make."""

import random
from functools import cache
from itertools import count
from math import inf

from searchlab import MAX

CHOICES = {
    # Later ties are safe only with strict, fail-soft cutoffs.
    "cutoffs": ["equal", "equal, fail-hard", "strict", "strict, last tie"],
    "order": ["given", "reversed", "shuffled"],
    "estimates_cached": [False, True],
    "entries": ["equal depth", "equal or greater depth"],
    "deepening_prunes": [True, False],
    "clock_margin": [0, 2],
}
STYLE = {name: values[0] for name, values in CHOICES.items()}


class Search:
    def __init__(
        self, game, evaluate, prunes=True, clock=None, is_noisy=None, hint=None, table=None
    ):
        self.game, self.prunes, self.clock = game, prunes, clock
        self.is_noisy, self.hint, self.table = is_noisy, hint, table
        self.evaluate = cache(evaluate) if STYLE["estimates_cached"] else evaluate

    def sign(self, state):
        return 1 if self.game.player(state) == MAX else -1

    def decide(self, state, depth):
        value, move = self.negamax(state, depth, -inf, inf)
        return self.sign(state) * value, move if depth else None

    def moves(self, state, depth):
        moves = list(self.game.actions(state))
        if STYLE["order"] == "reversed":
            moves.reverse()
        if STYLE["order"] == "shuffled":
            random.shuffle(moves)
        if self.hint:
            moves.sort(key=lambda move: -self.sign(state) * self.hint(self.game.succ(state, move)))
        return [move for move in moves if depth > 0 or self.is_noisy(state, move)]

    def remembered(self, state, depth, alpha, beta):
        if self.table is None:
            return self.negamax(state, depth, alpha, beta)[0]
        stored, low, high = self.table.get(state, (-1, -inf, inf))
        if stored == depth or (stored > depth and "greater" in STYLE["entries"]):
            if low > beta or low == high:
                return low
            if high < alpha:
                return high
        value = self.negamax(state, depth, alpha, beta)[0]
        self.table[state] = depth, value if value > alpha else -inf, value if value < beta else inf
        return value

    def negamax(self, state, depth, alpha, beta):
        game, sign = self.game, self.sign(state)
        if self.clock and self.clock.remaining() <= STYLE["clock_margin"]:
            raise TimeoutError
        if game.is_end(state):
            return sign * game.utility(state), None
        if depth == 0 and not self.is_noisy:
            return sign * self.evaluate(state), None
        hard, strict = self.prunes and "hard" in STYLE["cutoffs"], "strict" in STYLE["cutoffs"]
        best, choice = alpha if hard else -inf, None
        if depth == 0:
            best = max(best, sign * self.evaluate(state))
        for move in self.moves(state, depth):
            if self.prunes and (best > beta or (best == beta and not strict)):
                break
            child = game.succ(state, move)
            value = -self.remembered(child, max(0, depth - 1), -beta, -max(alpha, best))
            if value > best or (value == best and "last" in STYLE["cutoffs"]):
                best, choice = value, move
        return min(best, beta) if hard else best, choice


def h_minimax(game, state, depth, evaluate):
    return Search(game, evaluate, prunes=False).decide(state, depth)


def h_alphabeta(game, state, depth, evaluate):
    return Search(game, evaluate).decide(state, depth)


def iterative_deepening(game, state, evaluate, clock):
    search, result = Search(game, evaluate, STYLE["deepening_prunes"], clock), None
    try:
        for depth in count(1):
            result = search.decide(state, depth)
    except TimeoutError:
        pass
    return result


def quiescence_search(game, state, depth, evaluate, is_noisy):
    return Search(game, evaluate, is_noisy=is_noisy).decide(state, depth)


def ordered_alphabeta(game, state, depth, evaluate, hint):
    return Search(game, evaluate, hint=hint).decide(state, depth)


def transposition_search(game, state, depth, evaluate):
    return Search(game, evaluate, table={}).decide(state, depth)
