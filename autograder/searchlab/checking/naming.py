"""Names the mistakes in a failure, for the grader and the kit alike.

A check names what the evidence proves. Beside that, a fingerprint is how a function behaves on some
cases, and code that has the fingerprint of one mistake's model is its lookalike.
"""

from __future__ import annotations

import zlib
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from typing import Any, NamedTuple

from searchlab.checking.base import Case, Check, Mistake
from searchlab.checking.tally import Failure
from searchlab.harness.runs import Run, Runner


def can_be_matched(run: Run) -> bool:
    """A timeout or a dead process says nothing about which algorithm was running."""
    return run.fault is None or run.fault.is_cheap


def fingerprint(check: Check, student: Runner, cases: Iterable[Case]) -> list[str] | None:
    return _signatures(check, cases, partial(check.run, student))


def _signatures(
    check: Check, cases: Iterable[Case], run_on: Callable[[Case], Run]
) -> list[str] | None:
    signatures = []
    for case in cases:
        run = run_on(case)
        if not can_be_matched(run):
            return None
        signatures.append(check.signature(case, run))
    return signatures


def digest(signatures: str | list[str] | None) -> int:
    return zlib.crc32(ascii(signatures).encode())


def only(slugs: Iterable[str]) -> str | None:
    """The one mistake that fits. Where several do, naming one would be a guess."""
    distinct = set(slugs)
    return distinct.pop() if len(distinct) == 1 else None


class Suspect(NamedTuple):
    """A model of a mistake. The grader runs it, and the kit looks up how it behaved."""

    slug: str
    # Each is given how the student's code behaved.
    fits_case: Callable[[str], bool]
    fits_probes: Callable[[list[str]], bool]


class _NoMoreProbes(Exception):
    """Slow calls count against a function, so naming may cause only one."""


class Evidence:
    """One failure, and the means to learn more of the code that made it."""

    def __init__(
        self,
        namer: Namer,
        check: Check,
        failure: Failure,
        key: Any,
        lookalike: Callable[[Evidence], str | None],
        modelled: Callable[[Evidence], Iterable[str]],
    ) -> None:
        self.check, self.key = check, key
        self.case, self.run, self.finding = failure
        self._namer = namer
        self._lookalike, self._modelled = cache(lambda: lookalike(self)), modelled

    def run_on(self, case: Case, check: Check | None = None) -> Run:
        """The student's run on another case. All the function's tests share it."""
        return self._namer.run(check or self.check, case)

    def lookalike(self) -> str | None:
        """The slug that the finding proves, or else that of the one mistake whose model fits."""
        return self._lookalike()

    def modelled(self) -> list[str]:
        """The names that take a judge to work out. A kit has no judge, and so gets none."""
        return list(self._modelled(self))


class Lineup(NamedTuple):
    """What a failure is compared with."""

    probes: Sequence[Case]
    suspects: Sequence[Suspect]
    # The mistakes that the assignment words itself. They come before those of the check.
    own: Mapping[str, Mistake]
    # What is no mistake by the assignment's rules.
    barred: Collection[str] = ()
    modelled: Callable[[Evidence], Iterable[str]] = lambda evidence: ()


class Namer:
    """Remembers how one student's code behaves on each probe."""

    def __init__(self, student: Runner) -> None:
        self.student = student
        # A check may hold a dict, and so cannot be a key.
        self._runs: dict[tuple[str, str], Run] = {}
        self._stalled: set[str] = set()

    def run(self, check: Check, case: Case) -> Run:
        memo = repr(check), repr(case)
        if memo not in self._runs:
            if check.function in self._stalled:
                raise _NoMoreProbes
            self._runs[memo] = check.run(self.student, case)
            if not can_be_matched(self._runs[memo]):
                self._stalled.add(check.function)
        return self._runs[memo]

    def mistakes(self, check: Check, failure: Failure, key: Any, lineup: Lineup) -> list[Mistake]:
        def lookalike(evidence: Evidence) -> str | None:
            confirms = partial(check.confirms, evidence)
            return self.name(check, failure, lineup.probes, lineup.suspects, confirms)

        evidence = Evidence(self, check, failure, key, lookalike, lineup.modelled)
        has_own = any(suspect.slug in lineup.own for suspect in lineup.suspects)
        is_own = has_own and evidence.lookalike() in lineup.own
        slugs: dict[str | None, None] = {}
        with suppress(_NoMoreProbes):
            for slug in [evidence.lookalike()] if is_own else check.name(evidence):
                slugs[slug] = None
        known = {**check.catalogue, **lineup.own}
        return [known[slug] for slug in slugs if slug in known and slug not in lineup.barred]

    def name(
        self,
        check: Check,
        failure: Failure,
        probes: Sequence[Case],
        suspects: Iterable[Suspect],
        confirms: Callable[[str], bool] = bool,
    ) -> str | None:
        """The slug that the finding proves, or else that of the one mistake whose model fits."""
        if failure.finding.mistake or not can_be_matched(failure.run):
            return failure.finding.mistake
        on_case = check.signature(failure.case, failure.run)
        signatures = cache(lambda: _signatures(check, probes, partial(self.run, check)))
        fitting = set()
        try:
            for slug, fits_case, fits_probes in suspects:
                if slug not in fitting and fits_case(on_case):
                    on_probes = signatures()
                    if on_probes is not None and fits_probes(on_probes) and confirms(slug):
                        fitting.add(slug)
        except _NoMoreProbes:
            return None
        return only(fitting)
