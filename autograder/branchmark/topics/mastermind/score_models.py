"""Scoring, with the slips that are made in it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from searchlab.checking.naming import Evidence
from searchlab.checking.slips import runs_on, slip, slips_in_formula
from searchlab.mastermind import Code, Reply, all_codes

Scoring: TypeAlias = Callable[[Code, Code], Reply]
# The inexact count, from the guess and the code, and then from their pegs that are not exact.
Counting: TypeAlias = Callable[[Code, Code, Code, Code], int]


def _counting(count: Counting) -> Scoring:
    def scoring(guess: Code, code: Code) -> Reply:
        misses = [pair for pair in zip(guess, code) if pair[0] != pair[1]]
        own, other = (tuple(pair[side] for pair in misses) for side in (0, 1))
        return len(code) - len(misses), count(guess, code, own, other)

    return scoring


def _shared(one: Code, other: Code) -> int:
    return (Counter(one) & Counter(other)).total()


def _found_in(pegs: Sequence[int], pool: Code) -> int:
    return sum(peg in pool for peg in pegs)


def _in_one_pass(exact_by_original: bool, guess: Code, code: Code) -> Reply:
    left: list[int | None] = list(code)
    exact = inexact = 0
    for at, colour in enumerate(guess):
        if (code if exact_by_original else left)[at] == colour:
            exact, left[at] = exact + 1, None
        elif colour in left:
            inexact, left[left.index(colour)] = inexact + 1, None
    return exact, inexact


def _from_a_pool(guess: Code, code: Code) -> Reply:
    """One pass, in which a matched peg is removed by its colour."""
    pool, exact, inexact = list(code), 0, 0
    for colour, other in zip(guess, code):
        exact += colour == other
        if colour in pool:
            inexact += colour != other
            pool.remove(colour)
    return exact, inexact


def _turned(scoring: Scoring) -> Scoring:
    return lambda guess, code: scoring(code, guess)


_RIGHT = _counting(lambda guess, code, own, other: _shared(own, other))
_COUNTS: dict[str, list[Counting]] = {
    "duplicates_counted_twice": [
        lambda guess, code, own, other: _found_in(own, code),
        lambda guess, code, own, other: _found_in(own, other),
        lambda guess, code, own, other: sum(map(code.count, own)),
        lambda guess, code, own, other: sum(map(other.count, own)),
        lambda guess, code, own, other: sum(map(code.count, guess)) - len(code) + len(own),
        lambda guess, code, own, other: _shared(own, code),
    ],
    "colours_for_pegs": [
        lambda guess, code, own, other: len({*own} & {*other}),
        lambda guess, code, own, other: len({*guess} & {*code}) - len(code) + len(own),
        lambda guess, code, own, other: max(0, len({*guess} & {*code}) - len(code) + len(own)),
    ],
    "exact_taken_off_twice": [
        lambda guess, code, own, other: _shared(own, other) - len(code) + len(own),
        lambda guess, code, own, other: max(0, _shared(own, other) - len(code) + len(own)),
    ],
    "inexact_never_counted": [lambda guess, code, own, other: 0],
    "every_miss_is_inexact": [lambda guess, code, own, other: len(own)],
}
_ONE_PASS: list[Scoring] = [partial(_in_one_pass, False), partial(_in_one_pass, True), _from_a_pool]
_SCORINGS = [
    *((slug, _counting(count)) for slug, counts in _COUNTS.items() for count in counts),
    *(("inexact_taken_first", scoring) for scoring in _ONE_PASS),
]
_SLIPS = [
    *(slip(slug, scoring=own) for slug, one in _SCORINGS for own in (one, _turned(one))),
    slip("exact_also_inexact", adds_exact=True),
    slip("counts_swapped", order=-1),
    slip("end_peg_left_out", pegs=slice(-1)),
    slip("end_peg_left_out", pegs=slice(1, None)),
]
_PROBES = [
    *zip(all_codes(3, 4)[1::3], all_codes(3, 4)[::-1][::2]),
    *zip(all_codes(4, 4)[27::19], all_codes(4, 4)[30::17]),
]


def _reply(
    guess: Code,
    code: Code,
    scoring: Scoring = _RIGHT,
    adds_exact: bool = False,
    order: int = 1,
    pegs: slice | None = None,
) -> tuple[int, ...]:
    exact, inexact = scoring(guess[pegs], code[pegs]) if pegs else scoring(guess, code)
    return (exact, inexact + exact * adds_exact)[::order]


def scorers() -> list[tuple[str, Scoring]]:
    """For the kit, which knows a model only by how it behaves."""
    return [(slug, own) for slug, one in _SCORINGS for own in (one, _turned(one))]


def name_score(evidence: Evidence) -> list[str]:
    probed = runs_on(lambda pair: evidence.run_on({"arguments": list(pair)}), _PROBES)
    failed = evidence.case["arguments"], evidence.run
    return slips_in_formula(_reply, _SLIPS, failed, probed) if probed else []
