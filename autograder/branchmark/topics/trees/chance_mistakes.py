"""Searches of games of chance, with switches for their styles and their known mistakes."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import product
from math import inf
from statistics import median, median_high
from typing import Any

from branchmark.topics.trees.horizon_mistakes import HORIZON_SLIPS, Lookahead
from searchlab import CHANCE, MAX, MIN, Action, ChanceGame, Player, State
from searchlab.games.tree import OPPONENT

# From the probabilities and the values of a node's outcomes.
_Average = Callable[[list[float], list[float]], float]


def _expectation(odds: list[float], values: list[float]) -> float:
    return sum(share * value for share, value in zip(odds, values))


_WRONG_AVERAGES: list[tuple[str, _Average]] = [
    ("chance_takes_the_minimum", lambda odds, values: min(values)),
    ("sums_without_weights", lambda odds, values: sum(values)),
    ("takes_the_median", lambda odds, values: median(values)),
    ("takes_the_median", lambda odds, values: median_high(values)),
    ("divides_twice", lambda odds, values: _expectation(odds, values) / len(values)),
]


@dataclass(frozen=True)
class Expectation:
    """Called like a student's expectiminimax. With the defaults it is correct."""

    last_tie: bool = False
    backwards: bool = False
    at_chance: _Average = _expectation
    # None for an opponent who plays well.
    at_min: _Average | None = None
    assumes_alternation: bool = False

    def __call__(
        self, game: ChanceGame, state: State, due: Player | None = None
    ) -> tuple[float, Action]:
        if game.is_end(state):
            return game.utility(state), None
        player = game.player(state)
        if self.assumes_alternation and player != CHANCE:
            player = due or player
        moves = list(game.actions(state))[:: -1 if self.backwards else 1]
        values = [self(game, game.succ(state, m), OPPONENT.get(player, due))[0] for m in moves]
        if player == CHANCE:
            return self.at_chance([game.probability(state, move) for move in moves], values), None
        if player == MIN and self.at_min:
            return self.at_min([1 / len(moves)] * len(moves), values), None
        pairs = list(zip(values, moves))[:: -1 if self.last_tie else 1]
        return (max if player == MAX else min)(pairs, key=lambda pair: pair[0])


def mistaken_expectations(extra: str) -> Iterator[tuple[str, Callable[..., Any]]]:
    slips: list[tuple[str, dict[str, Any]]] = [
        *((slug, {"at_chance": average}) for slug, average in _WRONG_AVERAGES),
        ("ignores_probabilities", {"at_chance": lambda odds, values: sum(values) / len(values)}),
        ("assumes_turns_alternate", {"assumes_alternation": True}),
    ]
    at_min = _expectation if extra == "random_opponent" else None
    if at_min:
        slips += [(slug, {"at_min": average}) for slug, average in _WRONG_AVERAGES[1:]]
        slips += [
            ("opponent_plays_well", {"at_min": None}),
            ("opponent_plays_well", {"at_min": lambda odds, values: min(values)}),
            ("integer_division", {"at_min": lambda odds, values: sum(values) // len(values)}),
        ]
    for last_tie, backwards in product((False, True), repeat=2):
        style = Expectation(last_tie, backwards, at_min=at_min)
        for slug, slip in slips:
            wrong = replace(style, **slip)
            yield slug, Lookahead(wrong) if extra == "depth" else wrong
        if extra == "depth":
            for slug, slip in [*HORIZON_SLIPS, ("rolls_use_no_depth", {"rolls_are_free": True})]:
                yield slug, Lookahead(style, **slip)


@dataclass(frozen=True)
class Star1:
    """Called like a student's function. With the defaults it is correct."""

    strict: bool = False
    fail_soft: bool = False
    backwards: bool = False

    cuts_at_chance: bool = True
    # What an outcome is searched with: its "own" window, its "parent's", or the "full" one.
    window: str = "own"
    unseen_count_as_zero: bool = False
    bounds_swapped: bool = False

    def __call__(
        self, game: ChanceGame, state: State, low: float, high: float
    ) -> tuple[float, Action]:
        if self.unseen_count_as_zero:
            low = high = 0
        limits = (high, low) if self.bounds_swapped else (low, high)
        return self._search(game, state, -inf, inf, limits)

    def _beyond(self, one: float, other: float) -> bool:
        return one > other if self.strict else one >= other

    def _search(
        self, game: ChanceGame, state: State, alpha: float, beta: float, limits: tuple[float, float]
    ) -> tuple[float, Action]:
        if game.is_end(state):
            return game.utility(state), None
        moves = list(game.actions(state))[:: -1 if self.backwards else 1]
        if game.player(state) != CHANCE:
            sign = 1 if game.player(state) == MAX else -1
            best, choice = -sign * inf, None
            for move in moves:
                value = self._search(game, game.succ(state, move), alpha, beta, limits)[0]
                if sign * value > sign * best:
                    best, choice = value, move
                alpha, beta = (max(alpha, best), beta) if sign > 0 else (alpha, min(beta, best))
                if self._beyond(alpha, beta):
                    break
            return best, choice
        total, unseen = 0.0, 1.0
        for move in moves:
            odds = game.probability(state, move)
            unseen -= odds
            least, most = unseen * limits[0], unseen * limits[1]
            floor, ceiling = (alpha - total - most) / odds, (beta - total - least) / odds
            windows = {"own": (floor, ceiling), "parent's": (alpha, beta), "full": (-inf, inf)}
            value = self._search(game, game.succ(state, move), *windows[self.window], limits)[0]
            total += odds * value
            if self.cuts_at_chance and self._beyond(floor, value):
                return total + most if self.fail_soft else alpha, None
            if self.cuts_at_chance and self._beyond(value, ceiling):
                return total + least if self.fail_soft else beta, None
        return total, None


def correct_star1s() -> Iterator[Star1]:
    for backwards in (False, True):
        yield Star1(backwards=backwards)
        for strict in (False, True):
            yield Star1(strict, fail_soft=True, backwards=backwards)


def mistaken_star1s() -> Iterator[tuple[str, Star1]]:
    slips: list[tuple[str, dict[str, Any]]] = [
        ("window_passed_through_chance", {"window": "parent's", "cuts_at_chance": False}),
        ("window_passed_through_chance", {"window": "parent's"}),
        ("never_cuts_at_chance", {"window": "full", "cuts_at_chance": False}),
        ("outcomes_get_no_window", {"window": "full"}),
        ("unseen_outcomes_ignored", {"unseen_count_as_zero": True}),
        ("low_and_high_swapped", {"bounds_swapped": True}),
    ]
    for style, (slug, slip) in product(correct_star1s(), slips):
        yield slug, replace(style, **slip)
