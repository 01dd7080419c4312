"""Finds the slips which, made in a model, give just the answers that a student's code gave."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from typing import Any, NamedTuple, TypeAlias, TypeVar

from searchlab.checking.examples import same
from searchlab.harness.runs import Cause, Run

Options: TypeAlias = Mapping[str, Any]
# The arguments of a call, and how it went.
Answer: TypeAlias = tuple[Sequence[Any], Run]
_Seen = TypeVar("_Seen")


class Slip(NamedTuple):
    """One way to make a mistake: the options that it sets in a model."""

    slug: str
    options: Options


def slip(slug: str, **options: Any) -> Slip:
    return Slip(slug, options)


def _together(slips: Sequence[Slip]) -> Options:
    return {name: value for each in slips for name, value in each.options.items()}


def slips_behind(
    slips: Sequence[Slip],
    agrees: Callable[[Options, _Seen], bool],
    failed: _Seen,
    probed: Sequence[_Seen],
) -> list[str]:
    """The slugs of the one slip, or else the two, with which a model agrees with all that was seen.

    Only those that bear on the failure are given, and only those that every explanation has.
    """

    def fits(some: Sequence[Slip]) -> bool:
        options = _together(some)
        are_apart = len(options) == sum(len(each.options) for each in some)
        return are_apart and all(agrees(options, seen) for seen in (*probed, failed))

    def bearing(some: Sequence[Slip]) -> list[str]:
        rests = [[other for other in some if other is not each] for each in some]
        needed = [each for each, rest in zip(some, rests) if not agrees(_together(rest), failed)]
        return [each.slug for each in needed or some]

    for size in (1, 2):
        if found := [bearing(some) for some in combinations(slips, size) if fits(some)]:
            return [slug for slug in found[0] if all(slug in other for other in found)]
    return []


def slips_in_formula(
    model: Callable[..., Any], slips: Sequence[Slip], failed: Answer, probed: Sequence[Answer]
) -> list[str]:
    """For a function of plain arguments. `model` takes them, and then a slip's options."""

    def agrees(options: Options, answer: Answer) -> bool:
        arguments, run = answer
        try:
            value = model(*arguments, **options)
        except (ArithmeticError, LookupError, ValueError):
            return run.fault is not None and run.fault.cause is Cause.EXCEPTION
        return run.fault is None and same(run.value, value)

    return slips_behind(slips, agrees, failed, probed)


def runs_on(run_on: Callable[[_Seen], Run], probes: Sequence[_Seen]) -> list[tuple[_Seen, Run]]:
    """Each probe with its run, or nothing once one ends dearly: more would use up their time."""
    found = []
    for probe in probes:
        run = run_on(probe)
        if run.fault and not run.fault.is_cheap:
            return []
        found.append((probe, run))
    return found
