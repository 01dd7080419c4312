"""A fingerprint is how a function behaves on some cases. Equal fingerprints name a mistake."""

from __future__ import annotations

import zlib
from collections.abc import Iterable

from searchlab.checks.base import Case, Check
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
