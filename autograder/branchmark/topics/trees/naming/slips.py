"""The mistakes that a twin can make, and the right styles that it can make them in."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import product
from math import inf
from statistics import median, median_high
from typing import Any, NamedTuple

from branchmark.topics.trees.naming.rules import INNER, PAST, ROOT, ZONES, Slip, expectation
from searchlab import CHANCE, MAX, MIN

_BOTH, _ALL = (MAX, MIN), (MAX, MIN, CHANCE)
_Average = Callable[[Sequence[float], Sequence[float]], float]


class Kind(NamedTuple):
    """What a function is given."""

    # Its cases' options, such as "depth" and "hints".
    takes: frozenset[str]
    dice: bool

    @property
    def may_prune(self) -> bool:
        return "bounds" in self.takes or not (self.dice or "random_opponent" in self.takes)


def _slip(
    slug: str, at: tuple[str, ...] = _ALL, zones: tuple[str, ...] = ZONES, **changes: Any
) -> Slip:
    return Slip(slug, changes, at, zones)


def _either(slug: str, zones: tuple[str, ...] = ZONES, **changes: Any) -> list[Slip]:
    """Made for both players, or for one."""
    return [Slip(slug, changes, players, zones) for players in (_BOTH, (MAX,), (MIN,))]


@cache
def styles(kind: Kind) -> list[Slip]:
    """The ways to prune that are right. Fail-soft ones come first."""
    returns = [(False, False), (True, True), (True, False), (False, True)]
    found = [
        _slip("", cuts=True, strict=strict, compares_bounds=bounds, floors=floors, caps=caps)
        for (floors, caps), strict, bounds in product(returns, (False, True), (False, True))
        if not (strict and (floors or caps))
    ]
    if "bounds" not in kind.takes:
        return found
    return [
        _slip("", **style.changes, caps_chance=caps, clamps_outcomes=clamps)
        for style, caps, clamps in product(found[:6], (False, True), (False, True))
    ]


@cache
def of_meaning(kind: Kind) -> list[Slip]:
    """Mistakes that give the same values however the search prunes."""
    found = [*_of_choices(kind)]
    if kind.takes & {"depth", "clock"}:
        found += _of_estimates(kind)
    if "depth" in kind.takes and "agents" not in kind.takes:
        found += _of_depth(kind)
    if "quiescence" in kind.takes:
        found += _of_quiescence()
    if "clock" in kind.takes:
        found += [_slip("best_of_all_depths", keeps_depth=way) for way in ("best", "highest")]
        found += [_slip("older_result_returned", keeps_depth=way) for way in ("first", "older")]
    if kind.dice or "random_opponent" in kind.takes:
        found += _of_averages("random_opponent" in kind.takes)
    return found


def _of_choices(kind: Kind) -> Iterator[Slip]:
    below = (INNER, PAST)
    if "random_opponent" not in kind.takes:
        yield _slip("max_and_min_swapped", _BOTH, owner="other")
        yield _slip("min_maximises", (MIN,), owner=MAX)
        yield _slip("turns_out_of_step", _BOTH, below, owner="other")
        yield _slip("turn_never_changes", _BOTH, owner="root")
        yield _slip("same_player_below_the_root", _BOTH, below, owner=MAX)
        yield _slip("same_player_below_the_root", _BOTH, below, owner=MIN)
        yield _slip("max_assumed_at_root", owner="due from MAX")
        yield _slip("player_averaged", (MIN,), average=_mean)
    yield _slip("player_averaged", (MAX,), average=_mean)
    yield _slip("max_minimises", (MAX,), owner=MIN)
    yield _slip("max_assumed_at_root", (MIN,), (ROOT,), owner=MAX)
    yield _slip("assumes_turns_alternate", owner="due")
    yield _slip("negamax_sign_at_root", (MIN,), negates_result=True)
    yield _slip("value_negated_at_each_ply", negates_children=True)
    for player in _BOTH:
        yield _slip("utility_sign_follows_the_turn", (player,), utility_sign=-1)
    yield from _either("best_starts_at_zero", start=0)
    yield from _either("best_starts_at_zero", (ROOT,), start=0)
    yield from _either("finite_infinity", start=-1)
    yield from _either("best_never_moves", start=inf)
    yield from _either("zero_taken_for_no_value", zero_is_unset=True)
    yield from _either("last_value_kept", keeps_last=True)
    yield _slip("last_value_kept", _BOTH, (ROOT,), keeps_last=True)
    for zones in (ZONES, (ROOT,), below):
        yield from _either("first_move_only", zones, picks=lambda order, _: order[:1])
    yield from _either("one_move_left_out", picks=lambda order, _: _but(order, 0))
    yield from _either("one_move_left_out", picks=lambda order, _: _but(order, len(order) - 1))
    for most in (2, 3, 4):
        yield _slip("moves_capped", _BOTH, picks=lambda order, _, most=most: order[:most])
    yield _slip("looks_one_move_ahead", root_only=True)
    if "hints" in kind.takes:
        yield _slip("equal_hints_merged", picks=_one_for_each_hint)


def _but(order: list[int], place: int) -> list[int]:
    return [at for at in order if at != place]


def _one_for_each_hint(order: list[int], hints: list[float]) -> list[int]:
    return [at for at in order if at == next(o for o in order if hints[o] == hints[at])]


def _of_estimates(kind: Kind) -> Iterator[Slip]:
    for when in ("horizon", "always", *["past"] * ("quiescence" in kind.takes)):
        yield _slip("evaluates_finished_games", estimates_ends=when)
    yield _slip("ignores_the_evaluator", estimates="nothing")
    yield from (_slip("estimates_another_state", estimates=other) for other in ("parent", "root"))
    for player in _BOTH:
        yield _slip("estimate_sign_follows_the_turn", (player,), estimate_sign=-1)
    if "hints" in kind.takes:
        yield _slip("hint_used_as_value", estimates="hint")


def _of_depth(kind: Kind) -> Iterator[Slip]:
    yield _slip("one_ply_too_deep", zones=(ROOT,), ply_cost=0)
    yield _slip("one_ply_too_deep", extra_plies=1)
    yield _slip("one_ply_too_shallow", zones=(ROOT,), ply_cost=2)
    yield _slip("one_ply_too_shallow", extra_plies=-1)
    yield _slip("rounds_for_plies", plies_per_depth=2)
    yield from (_slip("rounds_for_plies", (player,), ply_cost=0) for player in _BOTH)
    yield _slip("depth_never_runs_out", stops="never")
    for stops in ("<= 0", "== 0"):
        yield _slip("depth_used_twice", ply_cost=2, stops=stops)
        yield _slip("depth_shrinks_along_the_loop", cost_grows=True, stops=stops)
    if kind.dice:
        yield _slip("rolls_use_no_depth", (CHANCE,), ply_cost=0)
        yield _slip("no_horizon_at_chance", (CHANCE,), stops="never")
        yield _slip("depth_used_twice", (CHANCE,), ply_cost=2)


def _of_quiescence() -> Iterator[Slip]:
    yield from _either("never_stands_pat", stands_pat=False)
    yield from _either("follows_quiet_moves", follows=(True, False))
    yield _slip("follows_quiet_moves", follows=(False,))
    yield _slip("stops_at_the_horizon", noisy_plies=0)
    yield _slip("one_noisy_move_only", noisy_plies=1)
    yield from (_slip("noisy_moves_capped", noisy_plies=most) for most in (2, 3, 4))
    for owner in (MAX, MIN, "other"):
        yield _slip("one_player_past_the_horizon", zones=(PAST,), owner=owner)
    yield _slip("value_negated_at_each_ply", zones=(PAST,), negates_children=True)
    yield from _either("first_move_only", (PAST,), picks=lambda order, _: order[:1])


def _terms(odds: Sequence[float], values: Sequence[float]) -> list[float]:
    return [share * value for share, value in zip(odds, values)]


def _divided_as_it_goes(odds: Sequence[float], values: Sequence[float]) -> float:
    total = 0.0
    for value in values:
        total = (total + value) / len(values)
    return total


def _rounding(digits: int) -> _Average:
    return lambda odds, values: round(expectation(odds, values), digits)


_AVERAGES: list[tuple[str, _Average]] = [
    ("sums_without_weights", lambda odds, values: sum(values)),
    ("divides_twice", lambda odds, values: expectation(odds, values) / len(values)),
    ("divides_by_the_wrong_count", lambda odds, values: sum(values) / 2),
    ("divides_by_the_wrong_count", lambda odds, values: sum(values) / (len(values) + 1)),
    ("divides_by_the_wrong_count", lambda odds, values: sum(values) / max(1, len(values) - 1)),
    ("divides_by_the_wrong_count", _divided_as_it_goes),
    ("integer_division", lambda odds, values: (expectation(odds, values) + 1e-9) // 1),
    ("values_rounded", lambda odds, values: int(round(expectation(odds, values), 9))),
    ("values_rounded", lambda odds, values: sum(map(int, _terms(odds, values)))),
    *(("values_rounded", _rounding(digits)) for digits in (0, 1, 2, 3, 4, 5, 6, 8)),
    ("takes_the_median", lambda odds, values: median(values)),
    ("takes_the_median", lambda odds, values: median_high(values)),
    ("one_term_of_the_sum", lambda odds, values: _terms(odds, values)[0]),
    ("one_term_of_the_sum", lambda odds, values: _terms(odds, values)[-1]),
    ("one_term_of_the_sum", lambda odds, values: max(_terms(odds, values))),
    ("one_term_of_the_sum", lambda odds, values: min(_terms(odds, values))),
    ("samples_one_outcome", lambda odds, values: values[0]),
    ("samples_one_outcome", lambda odds, values: values[-1]),
    ("total_starts_wrong", lambda odds, values: 1 + expectation(odds, values)),
    ("total_starts_wrong", lambda odds, values: inf),
    ("total_starts_wrong", lambda odds, values: -inf),
]


def _mean(odds: Sequence[float], values: Sequence[float]) -> float:
    return sum(values) / len(values)


def _of_averages(is_random: bool) -> Iterator[Slip]:
    at_chance: list[tuple[str, _Average]] = [
        ("ignores_probabilities", _mean),
        ("one_probability_for_all", lambda odds, values: odds[0] * sum(values)),
        ("one_probability_for_all", lambda odds, values: odds[-1] * sum(values)),
        ("one_probability_for_all", lambda odds, values: expectation(odds[::-1], values)),
        ("samples_one_outcome", lambda odds, values: values[odds.index(max(odds))]),
        ("chance_takes_the_minimum", lambda odds, values: min(values)),
        ("chance_takes_the_maximum", lambda odds, values: max(values)),
    ]
    for slug, average in _AVERAGES + at_chance:
        yield _slip(slug, (CHANCE,), average=average)
    if not is_random:
        return
    for zones in (ZONES, (INNER, PAST)):
        yield _slip("opponent_plays_well", (MIN,), zones, average=lambda odds, values: min(values))
    yield _slip("opponent_helps", (MIN,), average=lambda odds, values: max(values))
    for (slug, average), players in product(_AVERAGES, ((MIN,), (MIN, CHANCE))):
        yield _slip(slug, players, average=average)


def _keeps(own: float, limit: float, best: float, latest: float) -> tuple[float, float]:
    return own, limit


@cache
def of_waste(kind: Kind) -> list[Slip]:
    """Mistakes that cost work alone."""
    found = [
        _slip("never_cuts", cuts=False, floors=False),
        *(_slip("cuts_for_one_player", (player,), cuts=False) for player in _BOTH),
        *(
            _slip("cuts_for_one_player", (player,), tightens=_keeps, compares_bounds=False)
            for player in _BOTH
        ),
        *_either("no_deep_cutoffs", forgets_own=True),
        *_either("root_keeps_its_bound", (ROOT,), tightens=_keeps),
        *_either("bound_overwritten", tightens=lambda own, limit, best, latest: (best, limit)),
        *_either("bound_overwritten", tightens=lambda own, limit, best, latest: (latest, limit)),
        *_either("cutoff_one_move_late", test=lambda best, own, limit: own >= limit),
        _slip("zero_taken_for_no_bound", test=lambda best, own, limit: 0 != limit <= best),
        _slip("zero_taken_for_no_bound", test=lambda best, own, limit: 0 != limit < best),
        _slip("strict_cutoffs_fail_hard", strict=True, floors=True, caps=True),
        _slip("strict_cutoffs_fail_hard", strict=True, floors=False, caps=True),
        _slip("strict_cutoffs_fail_hard", strict=True, floors=True, caps=False),
    ]
    if "quiescence" in kind.takes:
        found += [
            _slip("no_cutoffs_past_the_horizon", zones=(PAST,), cuts=False, floors=False),
            _slip("window_lost_at_the_horizon", opens_at_horizon=True),
            *_either("standing_pat_sets_no_bound", pat_tightens=False),
            *_either("standing_pat_sets_no_bound", pat_cuts=False),
            _slip("standing_pat_sets_no_bound", zones=(PAST,), pat_cuts=False, tests_latest=True),
            *_either("standing_pat_sets_no_bound", pat_tightens=False, pat_cuts=False),
        ]
    if "bounds" in kind.takes:
        found += [
            _slip("never_cuts_at_chance", window="full", cuts_low=False, cuts_high=False),
            _slip("outcomes_get_no_window", window="full"),
            _slip("chance_cuts_one_way", cuts_low=False),
            _slip("chance_cuts_one_way", cuts_high=False),
        ]
    return found


@cache
def of_windows(kind: Kind) -> list[Slip]:
    """Mistakes in pruning that can change the answer."""
    found = [
        *_either(
            "bound_of_wrong_player",
            tightens=lambda own, limit, best, latest: (own, min(limit, best)),
        ),
        *_either("bound_of_wrong_player", tightens_late=True),
        *_either("cutoff_on_own_bound", test=lambda best, own, limit: best >= own),
        *_either("cutoff_on_own_bound", test=lambda best, own, limit: best > own),
        *_either("cutoff_on_own_bound", test=lambda best, own, limit: best <= own),
        *_either("cutoff_on_own_bound", test=lambda best, own, limit: best < own),
        *_either("cutoff_returns_wrong_value", cut_gives="own"),
        *_either("cutoff_returns_wrong_value", cut_gives="stale"),
        *_either("negamax_window_not_swapped", passes=lambda alpha, beta: (beta, alpha)),
        _slip("negamax_window_not_swapped", zones=(ROOT,), passes=lambda a, b: (b, a)),
        *(
            _slip("window_starts_narrow", first_window=window)
            for window in ((0, inf), (-inf, 0), (0, 0), (-1, 1), (inf, -inf), (inf, inf))
        ),
        _slip("shared_window", shares_window=True),
        _slip("null_window_trusted", null_windows=True),
    ]
    return found + [*_of_star1()] * ("bounds" in kind.takes)


def _of_star1() -> Iterator[Slip]:
    passed = "window_passed_through_chance"
    yield _slip(passed, window="parent's")
    yield _slip(passed, window="parent's", cuts_low=False, cuts_high=False)
    yield _slip(passed, window="parent's", tests_parent_window=True)
    yield _slip(passed, tests_parent_window=True)
    yield _slip("unseen_outcomes_ignored", limits=lambda low, high: (0, 0))
    yield _slip("low_and_high_swapped", limits=lambda low, high: (high, low))
    yield _slip("low_and_high_swapped", limits=lambda low, high: (low, low))
    yield _slip("low_and_high_swapped", limits=lambda low, high: (high, high))
    yield _slip("bounds_assumed", limits=lambda low, high: (0, high))
    yield _slip("bounds_assumed", limits=lambda low, high: (low, 0))
    yield _slip("bounds_assumed", limits=lambda low, high: (-1, 1))
    yield _slip("bounds_assumed", limits=lambda low, high: (0, 1))
    yield _slip("unseen_share_wrong", unseen=lambda rest, odds: rest + odds)
    yield _slip("unseen_share_wrong", unseen=lambda rest, odds: 1 - odds)
    yield _slip("unseen_share_wrong", unseen=lambda rest, odds: 1)
    yield _slip("sums_without_weights", weighs=False)
    yield _slip("window_not_rescaled", rescales=False)
    yield _slip("seen_outcomes_ignored", counts_seen=False)
    for given in ("outcome", "total", "before", "other"):
        yield _slip("chance_cutoff_returns_wrong_value", chance_cut_gives=given)
