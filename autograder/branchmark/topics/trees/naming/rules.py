"""The switches of a twin: how it searches one node."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from math import inf
from operator import mul
from typing import Any, NamedTuple

from searchlab import CHANCE, MAX, MIN

# Where a node is: at the root, between it and the horizon, or on the horizon and past it.
ROOT, INNER, PAST = ZONES = ("root", "inner", "past")
Window = tuple[float, float]


def expectation(odds: Sequence[float], values: Sequence[float]) -> float:
    total: float = sum(map(mul, odds, values))
    return total


class Rules(NamedTuple):
    """With the defaults, plain search. At a choice, values and bounds are the mover's."""

    # Styles, all of them right.
    cuts: bool = False
    strict: bool = False
    # `alpha >= beta` in place of `best >= beta`.
    compares_bounds: bool = False
    # `value >= beta`, of the latest value alone.
    tests_latest: bool = False
    # Fail-hard: a node gives back no less than its own bound, and a cutoff gives the other.
    floors: bool = False
    caps: bool = False
    caps_chance: bool = False
    clamps_outcomes: bool = False

    # Whose turn a node is taken for: a player, "other", "root", "due" or "due from MAX".
    owner: str = ""
    start: float = -inf
    zero_is_unset: bool = False
    keeps_last: bool = False
    # Which moves are searched, from the student's order and every move's hint.
    picks: Callable[[list[int], list[float]], list[int]] | None = None
    negates_children: bool = False
    negates_result: bool = False
    # The factor of a leaf's value, for a utility and for an estimate.
    utility_sign: int = 1
    estimate_sign: int = 1
    average: Callable[[Sequence[float], Sequence[float]], float] | None = None

    extra_plies: int = 0
    plies_per_depth: int = 1
    ply_cost: int = 1
    cost_grows: bool = False
    root_only: bool = False
    # When it stops: at depth "<= 0", at "== 0" alone, or "never".
    stops: str = "<= 0"
    # A finished game is estimated on the "horizon", "always", or only "past" it.
    estimates_ends: str = ""
    # What is estimated: the "state", its "parent", the "root", its "hint", or "nothing".
    estimates: str = "state"
    stands_pat: bool = True
    follows: tuple[bool, ...] = (True,)
    noisy_plies: float = inf
    # Which depth's result iterative deepening keeps: "last", "best", "highest", "first" or "older".
    keeps_depth: str = "last"

    first_window: Window = (-inf, inf)
    # A child's (alpha, beta), from this node's.
    passes: Callable[[float, float], Window] | None = None
    forgets_own: bool = False
    # The new own bound and limit, from those, the best value and the latest.
    tightens: Callable[[float, float, float, float], Window] | None = None
    # Whether to cut off, from the best value, the own bound before this move, and the limit.
    test: Callable[[float, float, float], bool] | None = None
    # What a cutoff gives back in place of the best value: the "own" bound, or the "stale" best.
    cut_gives: str = ""
    # It tightens the limit in place of its own bound, after the test.
    tightens_late: bool = False
    shares_window: bool = False
    null_windows: bool = False
    opens_at_horizon: bool = False
    pat_tightens: bool = True
    pat_cuts: bool = True

    # What an outcome is searched with: its "own" window, its "parent's", or the "full" one.
    window: str = "own"
    tests_parent_window: bool = False
    limits: Callable[[float, float], Window] | None = None
    # The share of the unseen outcomes, from the right share and this outcome's.
    unseen: Callable[[float, float], float] | None = None
    weighs: bool = True
    rescales: bool = True
    counts_seen: bool = True
    cuts_low: bool = True
    cuts_high: bool = True
    # What a cutoff gives back: the "outcome", the "total" with it or "before" it, or the "other".
    chance_cut_gives: str = ""


class Slip(NamedTuple):
    """One mistake, as changes to the rules at some nodes. A style is a slip with no slug."""

    slug: str
    changes: Mapping[str, Any]
    players: tuple[str, ...] = (MAX, MIN, CHANCE)
    zones: tuple[str, ...] = ZONES


class Rulebook(dict[tuple[str, str], Rules]):
    """The rules for each player and zone, under these slips."""

    def __init__(self, slips: Sequence[Slip]) -> None:
        self.slips = slips

    def __missing__(self, place: tuple[str, str]) -> Rules:
        changes: dict[str, Any] = {}
        for slip in self.slips:
            if place[0] in slip.players and place[1] in slip.zones:
                changes.update(slip.changes)
        rules = self[place] = Rules(**changes)
        return rules
