"""What a value earns where a formula has only one right one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from searchlab.checking.base import Technique, close, is_number


def credit_for(value: Any, right: float, others: Sequence[float]) -> float:
    """One wrong term leaves a value near the right one. `others` are other heuristics' values."""
    if not is_number(value):
        return 0.0
    if close(value, right):
        return 1.0
    if any(close(value, other) for other in others):
        return 0.0
    error = abs(value - right) / max(right, 2)
    return 0.0 if error > 0.5 else 1 - error


def technique_of(value: Any, right: float, others: Sequence[float]) -> Technique | None:
    """Where two heuristics agree, a right value does not say which of them was written."""
    if not credit_for(value, right, others):
        return Technique.ABSENT
    return None if any(close(value, other) for other in others) else Technique.SHOWN
