"""Mistaken rules for Foxes and Chickens, each held against the crossings that a student offers."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import Any, NamedTuple

from searchlab.checking.naming import only
from searchlab.topics.paths.cases import TourCase
from searchlab.topics.paths.naming.tours import stops_of

Pair = tuple[int, int]
SIZES = [(3, 3, 2), (2, 4, 3), (4, 4, 3), (3, 6, 4), (1, 3, 2), (4, 5, 2), (3, 0, 2), (2, 2, 4)]


class Crossing(NamedTuple):
    load: Pair
    boat: int
    # The banks once it is over.
    left: Pair
    landed: Pair
    is_outward: bool

    @property
    def banks(self) -> tuple[Pair, Pair]:
        """The near one first."""
        return (self.left, self.landed) if self.is_outward else (self.landed, self.left)

    @property
    def is_possible(self) -> bool:
        return min(self.left) >= 0 and 1 <= sum(self.load) <= self.boat


def _eats(bank: Pair) -> bool:
    return bank[0] > bank[1] > 0


# Each says of a crossing that can be made, and is unsafe, whether it is offered all the same.
_LETS_THROUGH: dict[str, Callable[[Crossing], bool]] = {
    "one_bank_checked": lambda c: not _eats(c.left),
    "landing_bank_checked": lambda c: not _eats(c.landed),
    "near_bank_checked": lambda c: not _eats(c.banks[0]),
    "far_bank_checked": lambda c: not _eats(c.banks[1]),
}
# Each says of a legal crossing whether it is left out.
_LEAVES_OUT: dict[str, Callable[[Crossing], bool]] = {
    "foxes_alone_unsafe": lambda c: any(foxes > chickens for foxes, chickens in c.banks),
    "equal_numbers_unsafe": lambda c: any(foxes == chickens > 0 for foxes, chickens in c.banks),
    "boat_never_full": lambda c: sum(c.load) == c.boat,
    "boat_always_full": lambda c: sum(c.load) < c.boat,
    "boat_needs_two": lambda c: sum(c.load) == 1,
    "boat_never_full_of_one_kind": lambda c: c.boat in c.load,
    "boat_holds_two": lambda c: sum(c.load) > 2,
    "boat_must_be_safe": lambda c: _eats(c.load),
    "kinds_never_mix": lambda c: min(c.load) > 0,
    "kinds_must_mix": lambda c: min(c.load) == 0,
}


class _Offers(NamedTuple):
    """Every crossing that could be thought of at the stops of some tours, by what became of it."""

    kept: list[Crossing]
    missing: list[Crossing]
    extra: list[Crossing]
    refused: list[Crossing]


def _offers(tours: Iterable[tuple[TourCase, Any]]) -> _Offers:
    offers = _Offers([], [], [], [])
    for case, value in tours:
        foxes, chickens, boat = case["arguments"]
        places = [((foxes, chickens), (0, 0), True)]
        for origin, load in case["moves"]:
            last = _crossing(places[origin], tuple(load), boat)
            places.append((last.landed, last.left, not last.is_outward))
        for place, (is_goal, moves, _) in zip(places, stops_of(value)):
            offered = [action for action, _ in moves]
            for load in () if is_goal else product(range(boat + 2), repeat=2):
                crossing = _crossing(place, load, boat)
                is_legal = crossing.is_possible and not any(map(_eats, crossing.banks))
                if load in offered:
                    (offers.kept if is_legal else offers.extra).append(crossing)
                else:
                    (offers.missing if is_legal else offers.refused).append(crossing)
    return offers


def has_the_usual_rules(case: TourCase, facts: Any) -> bool:
    """A course may set a puzzle of the same name with other rules."""
    if [type(each) for each in case["arguments"]] != [int] * 3:
        return False
    if any(type(load) is not list or len(load) != 2 for _, load in case["moves"]):
        return False
    offers = _offers([(case, facts)])
    return not offers.missing and not offers.extra


def _crossing(place: tuple[Pair, Pair, bool], load: Any, boat: int) -> Crossing:
    here, there, is_outward = place
    left, landed = (here[0] - load[0], here[1] - load[1]), (there[0] + load[0], there[1] + load[1])
    return Crossing(load, boat, left, landed, is_outward)


def river_mistakes(
    failed: tuple[TourCase, Any], others: list[tuple[TourCase, Any]]
) -> Iterator[str]:
    """Each tour comes with what the student's class gave on it."""
    here, everywhere = _offers([failed]), _offers([failed, *others])
    wrong = everywhere.extra + everywhere.missing
    if everywhere.missing and everywhere.extra:
        # After a wrong trip back, the trips out are wrong too.
        firsts = _offers((case, stops_of(value)[:1]) for case, value in [failed, *others])
        if _is_mirrored(everywhere):
            yield "animals_swapped"
            return
        if not firsts.missing and not firsts.extra and _goes_wrong_coming_back(here, everywhere):
            yield "return_trips_wrong"
            return
    if any(sum(c.load) == 0 for c in here.extra):
        yield "empty_boat"
    if any(sum(c.load) > c.boat for c in here.extra):
        yield "boat_overloaded"
    if any(min(c.left) < 0 for c in here.extra):
        yield "takes_absent_animals"
    if any(c.is_possible for c in here.extra):
        taken, refused = ([c for c in side if c.is_possible] for side in everywhere[2:])
        yield _rule(_LETS_THROUGH, taken, refused) or "unsafe_crossing_offered"
    if here.missing and (slug := _rule(_LEAVES_OUT, everywhere.missing, everywhere.kept)):
        yield slug
    elif here.missing and not any(c.is_outward for c in wrong):
        yield "return_trips_wrong"
    elif here.missing and not everywhere.extra and _lacks_only_zeros(everywhere):
        yield "zero_count_refused"


def _lacks_only_zeros(offers: _Offers) -> bool:
    def has_a_zero(crossing: Crossing) -> bool:
        return 0 in (*crossing.left, *crossing.landed)

    return all(map(has_a_zero, offers.missing)) and not all(map(has_a_zero, offers.kept))


def _goes_wrong_coming_back(*all_offers: _Offers) -> bool:
    wrong = ([c for c in each.missing + each.extra if not c.is_outward] for each in all_offers)
    return all(wrong) and not _rule(_LEAVES_OUT, all_offers[-1].missing, all_offers[-1].kept)


def _rule(
    rules: dict[str, Callable[[Crossing], bool]], hit: list[Crossing], spared: list[Crossing]
) -> str | None:
    return only(
        s for s, rule in rules.items() if all(map(rule, hit)) and not any(map(rule, spared))
    )


def _is_mirrored(offers: _Offers) -> bool:
    """Whether it is the foxes that must not be outnumbered."""
    offered = offers.kept + offers.extra
    by_rule = all(c.is_possible and not any(_eats(b[::-1]) for b in c.banks) for c in offered)
    return by_rule and all(any(_eats(b[::-1]) for b in c.banks) for c in offers.missing)
