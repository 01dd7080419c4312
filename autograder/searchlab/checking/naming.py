"""Names a mistake, for the grader and the kit alike.

A fingerprint is how a function behaves on some cases. Equal fingerprints name a mistake.
"""

from __future__ import annotations

import zlib
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from searchlab.checking.base import Case, Check
from searchlab.checking.tally import Failure
from searchlab.harness.runs import Run, Runner


def can_be_matched(run: Run) -> bool:
    """A timeout or a dead process says nothing about which algorithm was running."""
    return run.fault is None or run.fault.is_cheap


def fingerprint(check: Check, student: Runner, cases: Iterable[Case]) -> list[str] | None:
    signatures = []
    for case in cases:
        run = check.run(student, case)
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


class Namer:
    """Remembers how one student's code behaves on each set of probes."""

    def __init__(self, student: Runner) -> None:
        self.student = student
        # A check may hold a dict, and so cannot be a key.
        self._known: list[tuple[Check, Sequence[Case], list[str] | None]] = []

    def _on_probes(self, check: Check, probes: Sequence[Case]) -> list[str] | None:
        for known_check, known_probes, signatures in self._known:
            if known_check == check and known_probes == probes:
                return signatures
        self._known.append((check, probes, fingerprint(check, self.student, probes)))
        return self._known[-1][2]

    def name(
        self, check: Check, failure: Failure, probes: Sequence[Case], suspects: Iterable[Suspect]
    ) -> str | None:
        """The slug that the run proves, or else that of the one mistake whose model fits."""
        if failure.finding.mistake or not can_be_matched(failure.run):
            return failure.finding.mistake
        on_case = check.signature(failure.case, failure.run)
        fitting = set()
        for slug, fits_case, fits_probes in suspects:
            if slug not in fitting and fits_case(on_case):
                on_probes = self._on_probes(check, probes)
                if on_probes is not None and fits_probes(on_probes):
                    fitting.add(slug)
        return only(fitting)
