"""Finds the fewest slips with which a twin does just what the student's search did."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import islice

from branchmark.topics.trees.naming.rules import Rulebook, Slip
from branchmark.topics.trees.naming.sightings import Sighting
from branchmark.topics.trees.naming.twin import Outcome, outcomes
from searchlab.checking.base import close

# A style, and then the slips.
Explanation = tuple[Slip, ...]
Agrees = Callable[[Rulebook, Sighting], bool]

PLAIN = Slip("", {})
# A slip that explains a single probe may do so by chance.
_LEAST_SUPPORT = 2
# Of two slips, one is looked for on this many probes, and this many of the likeliest are kept.
_SEEDS, _LIKELIEST = 4, 10


def is_answer(outcome: Outcome, seen: Sighting) -> bool:
    """A move says less than a value, and has faults of its own, so it counts only when alone."""
    if seen.value is not None:
        return close(outcome.value, seen.value)
    return seen.move in outcome.ties or outcome.ties[:1] in ([], [None])


def answers_alike(book: Rulebook, seen: Sighting) -> bool:
    return any(is_answer(outcome, seen) for outcome in outcomes(book, seen))


def searches_alike(book: Rulebook, seen: Sighting) -> bool:
    return any(
        is_answer(outcome, seen) and (seen.valued is None or outcome.valued == seen.valued)
        for outcome in outcomes(book, seen, seen.valued)
    )


def explanations(
    probes: Sequence[Sighting], bases: Sequence[Explanation], slips: Sequence[Slip], agrees: Agrees
) -> list[Explanation]:
    """The bases that fit, or else all that do with one more slip, or else some with two."""

    def misfits(*twin: Slip) -> Iterator[Sighting]:
        book = Rulebook(twin)
        return (seen for seen in probes if not agrees(book, seen))

    def first_misfits(most: int, *twin: Slip) -> list[Sighting]:
        return list(islice(misfits(*twin), most))

    def completions(twin: Explanation, seed: Sighting) -> Iterator[Explanation]:
        for slip in slips:
            if agrees(Rulebook((*twin, slip)), seed) and not first_misfits(1, *twin, slip):
                yield (*twin, slip)

    seeds = [(base, first_misfits(_SEEDS, *base)) for base in bases]
    if right := [base for base, wrong in seeds if not wrong]:
        return right
    if any(len(wrong) < _LEAST_SUPPORT for _, wrong in seeds):
        return []
    if single := [twin for base, wrong in seeds for twin in completions(base, wrong[0])]:
        return single
    halves = [
        ((*base, slip), list(misfits(*base, slip)))
        for base, wrong in seeds
        for slip in slips
        if any(agrees(Rulebook((*base, slip)), seen) for seen in wrong)
    ]
    halves.sort(key=lambda half: len(half[1]))
    return [
        twin
        for half, wrong in halves[:_LIKELIEST]
        if len(wrong) >= _LEAST_SUPPORT
        for twin in completions(half, wrong[0])
        if len(first_misfits(_LEAST_SUPPORT, *twin[:-2], twin[-1])) == _LEAST_SUPPORT
    ]


def bearing(twin: Explanation, seen: Sighting, shown: Callable[[Outcome], object]) -> list[str]:
    """The slugs of the slips that change what is `shown` of this game, alone or with the other."""
    style, *slips = twin

    def done(*made: Slip) -> list[object]:
        return list(map(shown, outcomes(Rulebook((style, *made)), seen)))

    right, wrong = done(), done(*slips)
    return [
        slip.slug
        for slip in slips
        if wrong != right and done(*(other for other in slips if other is not slip)) != wrong
    ] or [slip.slug for slip in slips if wrong != right]


def agreed(names: Sequence[Sequence[str]]) -> list[str]:
    """Where explanations differ, only what they all say is known."""
    return [slug for slug in names[0] if all(slug in other for other in names)] if names else []
