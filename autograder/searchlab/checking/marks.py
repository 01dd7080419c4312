"""Turns what a function did on its tests into points. The grader and the kit both mark with this.

Each test earns its part from its cases. The function's total is then held within the band for its
kind of fault, so that one fault costs about the same however the tests' weights are set.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from searchlab.checking.base import ANSWER, EFFICIENCY, SOUNDNESS, Technique
from searchlab.checking.tally import Tally
from searchlab.harness.runs import Cause
from searchlab.text import count, figure

# The most that a failed test keeps of its points, however rare the failure.
MOST_OF_FAILED = 0.75
# A kind of fault, and the least and the most of a function's points that it deserves.
BANDS = {
    "right": (1.0, 1.0),
    "corner": (0.70, 0.95),
    "wasteful": (0.55, 0.90),
    "slip": (0.35, 0.80),
    "absent": (0.0, 0.25),
    "guess": (0.0, 0.10),
    "wrong": (0.0, 0.999),
}
# A real attempt at the technique, however wrong, beats leaving it out.
LEAST_FOR_ATTEMPT, MOST_WITHOUT_TECHNIQUE = 0.25, 0.20
# Small cases can look like any algorithm, so a few exceptions do not outweigh the rest.
_NEARLY_ALL = 0.9


class Band(NamedTuple):
    """The shares of its points between which a function is held."""

    # Finishes the sentence "`function` ...".
    because: str
    least: float = 0.0
    most: float = 1.0


@dataclass
class Mark:
    """One test's points, and the runs that decide them."""

    points: float
    aspect: str
    is_corner: bool
    passed: bool
    earned: float
    # Empty for a test that is not marked by its cases.
    tallies: Sequence[Tally] = ()
    # The bands that a test with code of its own has found.
    bands: Sequence[Band] = ()
    notes: list[str] = field(default_factory=list)


def failed_aspect(aspect: str, tallies: Iterable[Tally]) -> str | None:
    """Why a test of this aspect fails. An answer that is right by luck fails every test."""
    failed = {name for tally in tallies for name in tally.failures}
    return next((name for name in (aspect, SOUNDNESS) if name in failed), None)


def mark_by_cases(points: float, aspect: str, is_corner: bool, tallies: Sequence[Tally]) -> Mark:
    if failed_aspect(aspect, tallies) is None:
        return Mark(points, aspect, is_corner, True, points, tallies)
    credit = _credit(tallies, aspect)
    earned = _down(points * MOST_OF_FAILED * credit)
    mark = Mark(points, aspect, is_corner, False, earned, tallies)
    if earned:
        mark.notes.append(
            f"Part marks: the cases earned {math.floor(credit * 100 + 1e-9)}% of their credit, and"
            f" a failed test keeps {MOST_OF_FAILED:.0%} of that: {_of(earned, points)}."
        )
    return mark


def hold_in_band(function: str, earlier: Sequence[Mark], latest: Sequence[Mark]) -> None:
    """Moves the points of `latest` until the function's total is within its band.

    Students may have seen the points of `earlier`, so those never change.
    """
    marks = [*earlier, *latest]
    found = [_band(marks), *(band for mark in marks for band in mark.bands)]
    bands = [band for band in found if band]
    if not bands:
        return
    highest, lowest = min(bands, key=lambda band: band.most), found[0]
    above = sum(mark.earned - highest.most * mark.points for mark in marks)
    if above > 1e-9:
        rule = f"`{function}` {highest.because}, so it earns at most {highest.most:.0%}"
        for passed in (False, True):
            above -= _lower([mark for mark in latest if mark.passed == passed], above, rule)
    elif lowest and lowest is highest:
        # Tiers and other tests that set their own points are not raised.
        below = sum(lowest.least * mark.points - mark.earned for mark in marks if mark.tallies)
        rule = f"`{function}` {lowest.because}, so it earns at least {lowest.least:.0%}"
        _raise([mark for mark in latest if mark.tallies and not mark.passed], below, rule)


def _band(marks: Sequence[Mark]) -> Band | None:
    if all(mark.passed for mark in marks if mark.tallies):
        return None
    ordinary = _tallies(mark for mark in marks if not mark.is_corner)
    if not ordinary:
        return None
    for_answers = _tallies(m for m in marks if not m.is_corner and m.aspect != EFFICIENCY)
    # Running out of time on a case that is there to count work is waste, and no wrong answer.
    judged = [t for t in ordinary if not _is_too_slow(t) or any(t is own for own in for_answers)]
    is_wrong = any(map(_is_wrong, judged))
    if is_wrong and _is_constant(ordinary):
        return Band("gives the same answer to every case", most=0.0)
    seen = sum((tally.techniques for tally in ordinary), Counter[Technique]())
    enough = max(2, _NEARLY_ALL * seen.total())
    if seen[Technique.GUESSED] >= enough:
        return Band("answers without working the answer out", *BANDS["guess"])
    if seen[Technique.GUESSED] + seen[Technique.ABSENT] >= enough:
        return Band("lacks the technique that its question is about", most=MOST_WITHOUT_TECHNIQUE)
    least, most = BANDS["slip"]
    if is_wrong and _credit(judged, ANSWER) >= 0.5:
        return Band("goes wrong on some ordinary cases", least, most)
    if is_wrong and seen[Technique.SHOWN] > seen.total() / 2:
        return Band("is a real attempt that often goes wrong", LEAST_FOR_ATTEMPT, most)
    if is_wrong or not judged:
        return Band("goes wrong on ordinary cases", most=most)
    if all(mark.passed for mark in marks if mark.tallies and not mark.is_corner):
        return Band("fails only at a corner", *BANDS["corner"])
    if any(map(_is_wrong, _tallies(mark for mark in marks if mark.is_corner))):
        return Band("does needless work and fails at a corner", least, BANDS["wasteful"][1])
    return Band("is right but does needless work", *BANDS["wasteful"])


def _tallies(marks: Iterable[Mark]) -> list[Tally]:
    """Tests of different aspects share their runs, which count once."""
    return list({id(tally): tally for mark in marks for tally in mark.tallies}.values())


def _is_wrong(tally: Tally) -> bool:
    return ANSWER in tally.failures or SOUNDNESS in tally.failures


def _is_too_slow(tally: Tally) -> bool:
    fault = tally.failures[ANSWER].run.fault if ANSWER in tally.failures else None
    return fault is not None and fault.cause in (Cause.SLOW, Cause.NODES, Cause.NOT_RUN)


def _is_constant(tallies: Sequence[Tally]) -> bool:
    answers = [answer for tally in tallies for answer in tally.unsearched_answers]
    is_every_case = len(answers) == sum(tally.cases for tally in tallies)
    return is_every_case and len(answers) > 2 and len(set(answers)) == 1


def _credit(tallies: Sequence[Tally], aspect: str) -> float:
    sizes = sum(tally.size for tally in tallies)
    return sum(tally.size * tally.credit(aspect) for tally in tallies) / sizes if sizes else 0.0


def _lower(marks: Sequence[Mark], amount: float, rule: str) -> float:
    """Takes up to `amount` from these tests, in proportion, and returns what it took."""
    before = sum(mark.earned for mark in marks)
    spare = 0.0
    for mark in marks if amount > 1e-9 and before else ():
        # What one test loses by rounding down goes to the next, so no more than is due is taken.
        spare += mark.earned * max(0.0, 1 - amount / before)
        kept = min(mark.earned, _down(spare))
        spare -= kept
        _move(mark, kept, rule)
    return before - sum(mark.earned for mark in marks)


def _raise(marks: Sequence[Mark], amount: float, rule: str) -> None:
    rooms = [mark.points * MOST_OF_FAILED - mark.earned for mark in marks]
    owed = 0.0
    for mark, room in zip(marks, rooms) if amount > 1e-9 and sum(rooms) > 0 else ():
        # What one test gains by rounding up comes off the next, so the total is not overshot.
        owed += room * min(1.0, amount / sum(rooms))
        gain = max(0.0, -_down(-owed))
        owed -= gain
        _move(mark, round(mark.earned + gain, 2), rule)


def _move(mark: Mark, earned: float, rule: str) -> None:
    if earned != mark.earned:
        mark.earned = earned + 0.0
        mark.notes.append(f"{rule} of its points. This test gets {_of(earned, mark.points)}.")


def _down(points: float) -> float:
    return math.floor(points * 100 + 1e-6) / 100


def _of(earned: float, points: float) -> str:
    return f"{figure(earned)} of {count(points, 'point')}"
