"""The passengers who wait, and the crossings that they need if nobody can be eaten."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import ceil, floor
from typing import Any, TypeAlias

from searchlab.checking.slips import Slip, slip

Bank: TypeAlias = tuple[int, int, bool]


def passengers(state: Bank, count: Callable[..., int] = lambda f, c, boat: f + c) -> int:
    return count(*state)


PASSENGER_SLIPS: Sequence[Slip] = [
    slip("counts_one_kind", count=lambda foxes, chickens, boat: foxes),
    slip("counts_one_kind", count=lambda foxes, chickens, boat: chickens),
    slip("counts_one_kind", count=lambda foxes, chickens, boat: max(foxes, chickens)),
    slip("counts_the_boat", count=lambda foxes, chickens, boat: foxes + chickens + boat),
    slip("counts_the_far_bank", count=lambda foxes, chickens, boat: 6 - foxes - chickens),
    slip("depends_on_the_boat", count=lambda foxes, chickens, boat: (foxes + chickens) * boat),
    slip("depends_on_the_boat", count=lambda f, c, boat: f + c if boat else 6 - f - c),
    slip("depends_on_the_boat", count=lambda f, c, boat: f + c + (not boat)),
]
PASSENGER_PROBES = [((f, c, boat),) for f, c in ((0, 3), (2, 2), (1, 0)) for boat in (True, False)]


def crossings(state: Bank, seats: int, **options: Any) -> float:
    waiting, seats = state[0] + state[1], options.get("capacity", seats)
    if not waiting and "has_no_goal" not in options:
        return 0
    if "whole" in options:
        return float(options["whole"](waiting, seats))
    is_across = options.get("is_across", lambda boat_here: not boat_here)(state[2])
    waiting += is_across * options.get("rowers", 1)
    beyond = options.get("beyond", lambda waiting, seats: max(waiting - seats, 0))(waiting, seats)
    trips = options.get("rounding", ceil)(beyond / (seats - options.get("stays", 1)))
    fetching = is_across * options.get("fetching", 1)
    return float(fetching + options.get("each", 2) * trips + options.get("last", 1))


CROSSING_SLIPS: Sequence[Slip] = [
    slip("one_crossing_each", whole=lambda waiting, seats: waiting),
    slip("no_return_trips", whole=lambda waiting, seats: ceil(waiting / seats)),
    slip("no_return_trips", whole=lambda waiting, seats: waiting / seats),
    slip("no_return_trips", whole=lambda waiting, seats: waiting // seats),
    slip("not_zero_at_goal", has_no_goal=True),
    slip("assumes_two_seats", capacity=2),
    slip("ignores_the_boat", is_across=lambda boat_here: False),
    slip("boat_on_wrong_bank", is_across=bool),
    slip("rower_not_counted", rowers=0),
    slip("trip_back_not_counted", fetching=0),
    slip("nobody_rows_back", stays=0),
    *(slip("trips_rounded_down", rounding=rounding) for rounding in (floor, float, round)),
    slip("round_trip_counts_once", each=1),
    *(slip("last_crossing_miscounted", last=last) for last in (0, 2)),
    slip("last_crossing_miscounted", beyond=lambda waiting, seats: max(waiting - seats + 1, 0)),
    slip("last_crossing_miscounted", beyond=lambda waiting, seats: waiting),
    slip("wrong_when_all_fit", beyond=lambda waiting, seats: waiting - seats),
]
CROSSING_PROBES = [
    ((waiting // 2, waiting - waiting // 2, boat_here), seats)
    for seats in (2, 3, 4)
    for waiting in range(9)
    for boat_here in (True, False)
    if waiting or not boat_here
]
