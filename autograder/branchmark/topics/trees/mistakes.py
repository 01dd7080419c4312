"""One game search with switches: for each correct style, and for each known mistake."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product
from math import inf
from typing import Any

from searchlab import MAX, MIN, Action, Game, State

_STAND_INS = [10**power - less for power in range(2, 10) for less in (0, 1)]
# These cost work alone, so they never explain a wrong answer.
ONLY_WASTEFUL = frozenset(
    [
        "child_searched_again",
        "cuts_for_one_player",
        "never_cuts",
        "no_deep_cutoffs",
        "root_keeps_its_bound",
        "strict_cutoffs_fail_hard",
        "zero_taken_for_no_bound",
    ]
)


@dataclass(frozen=True)
class Search:
    """Called like a student's function. With the defaults it is correct alpha-beta."""

    strict: bool = False
    fail_hard: bool = False
    last_tie: bool = False
    backwards: bool = False
    # `alpha >= beta` in place of `best >= beta`. They differ only after a cutoff has been missed.
    compares_bounds: bool = False

    cutters: tuple[str, ...] = (MAX, MIN)
    infinity: float = inf
    starts_at_zero: tuple[str, ...] = ()
    swapped: bool = False
    root_is_max: bool = False
    searches_again: bool = False
    parent_bound_only: bool = False
    root_keeps_bound: bool = False
    zero_is_no_bound: bool = False
    # What becomes of a best move that is falsy: it is "replaced" by the next, or "dropped".
    falsy_move: str = ""
    assumes_alternation: bool = False

    def __call__(self, game: Game, state: State) -> tuple[float, Action]:
        player = MAX if self.root_is_max else game.player(state)
        maximizing = (player == MAX) != self.swapped
        value, move = self._search(game, state, maximizing, -self.infinity, self.infinity, True)
        return value, (move or None) if self.falsy_move == "dropped" else move

    def _search(
        self, game: Game, state: State, maximizing: bool, alpha: float, beta: float, root: bool
    ) -> tuple[float, Action]:
        if game.is_end(state):
            return game.utility(state), None
        player, sign = (MAX, 1) if maximizing else (MIN, -1)
        # From here on every value is the mover's, so that one loop serves both players.
        own, limit = (alpha, beta) if maximizing else (-beta, -alpha)
        if self.parent_bound_only:
            own = -self.infinity
        best: float = own if self.fail_hard else -self.infinity
        best = max(best, 0) if player in self.starts_at_zero else best
        cuts = player in self.cutters and not (self.zero_is_no_bound and limit == 0)
        choice = None
        for action in list(game.actions(state))[:: -1 if self.backwards else 1]:
            window = (own, inf if self.parent_bound_only else limit)
            low, high = window if maximizing else (-window[1], -window[0])
            child = game.succ(state, action)
            again = not self.assumes_alternation and game.player(child) == game.player(state)
            below: Any = (game, child, maximizing == again, low, high, False)
            value = sign * self._search(*below)[0]
            overlooked = self.falsy_move == "replaced" and not choice
            if value > best or (self.last_tie and value == best) or overlooked:
                best, choice = (
                    sign * self._search(*below)[0] if self.searches_again else value
                ), action
            reached = max(own, best) if self.compares_bounds else best
            if cuts and (reached > limit or (reached == limit and not self.strict)):
                return sign * (limit if self.fail_hard else best), choice
            if not (root and self.root_keeps_bound):
                own = max(own, best)
        return sign * best, choice


def correct_styles(prunes: bool) -> Iterator[Search]:
    for backwards in (False, True):
        if prunes:
            yield Search(backwards=backwards)
            yield Search(backwards=backwards, fail_hard=True)
        for last_tie in (False, True):
            cutters = (MAX, MIN) if prunes else ()
            yield Search(backwards=backwards, strict=True, last_tie=last_tie, cutters=cutters)


def mistaken_searches(prunes: bool) -> Iterator[tuple[str, Search]]:
    slips: list[tuple[str, dict[str, Any]]] = [
        *(("finite_infinity", {"infinity": size}) for size in _STAND_INS),
        ("best_starts_at_zero", {"starts_at_zero": (MAX,)}),
        ("best_starts_at_zero", {"starts_at_zero": (MAX, MIN)}),
        ("max_and_min_swapped", {"swapped": True}),
        ("max_assumed_at_root", {"root_is_max": True}),
        ("assumes_turns_alternate", {"assumes_alternation": True}),
        ("child_searched_again", {"searches_again": True}),
        *(("zero_taken_for_no_move", {"falsy_move": fate}) for fate in ("replaced", "dropped")),
    ]
    if prunes:
        slips += [
            ("no_deep_cutoffs", {"parent_bound_only": True}),
            ("root_keeps_its_bound", {"root_keeps_bound": True}),
            ("never_cuts", {"cutters": (), "fail_hard": False}),
        ]
        for bounds in ({"compares_bounds": False}, {"compares_bounds": True}):
            slips += [
                ("zero_taken_for_no_bound", {"zero_is_no_bound": True, **bounds}),
                ("cuts_for_one_player", {"cutters": (MAX,), **bounds}),
                ("cuts_for_one_player", {"cutters": (MIN,), **bounds}),
            ]
        for backwards in (False, True):
            plain = Search(backwards=backwards)
            yield "strict_cutoffs_fail_hard", replace(plain, strict=True, fail_hard=True)
            yield "last_tie_with_equal_cutoffs", replace(plain, last_tie=True)
            for strict in (False, True):
                hard = replace(plain, last_tie=True, fail_hard=True, strict=strict)
                yield "last_tie_with_fail_hard", hard
    for style, (slug, slip) in product(correct_styles(prunes), slips):
        yield slug, replace(style, **slip)
