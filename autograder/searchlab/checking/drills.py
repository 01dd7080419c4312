"""Practice: new random cases, checked without a solution.

A case is built backwards from its answer, or the student's answers must agree with each other.
A module `practice`, in a topic or a course's public folder, has `drills(shown)`. It is given
what the visible tests show of each function, and yields the drills that suit them.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from types import SimpleNamespace
from typing import Any, NamedTuple, TypeAlias

from searchlab.checking.base import Case, Check
from searchlab.harness.runs import Runner

# For each function, the check and the case of each of its visible runs.
Shown: TypeAlias = Mapping[str, list[tuple[Check, Case]]]


class Trial(NamedTuple):
    check: Check
    case: Case
    key: Any = None


class Round(NamedTuple):
    """What a case is made from. Cases grow, so that the first to fail is a small one."""

    random: Random
    # From 0 for a drill's first case to 1 for its last.
    growth: float
    # For a case that is measured against another of the student's own answers.
    student: Runner

    def size(self, least: int, most: int) -> int:
        return least + round(self.growth * (most - least))


@dataclass(frozen=True)
class Drill:
    function: str
    # What it checks, and what it cannot see. Each ends a sentence.
    checks: str
    misses: str
    # None where there is nothing to check without a solution.
    make: Callable[[Round], Trial] | None
    cases: int = 200
    # Another function of the student's that it relies on. That one's drills must pass first.
    needs: str = ""
    # How many inputs each case holds, for the count that the student is told.
    batch: int = 1


def planted(**answers: Any) -> Any:
    """A key whose methods give these answers."""
    return SimpleNamespace(**{name: lambda known=known: known for name, known in answers.items()})


def shown_by(shown: Shown, function: str, kind: type) -> list[tuple[Any, Case]]:
    """The function's visible runs under this kind of check."""
    return [(check, case) for check, case in shown.get(function, ()) if isinstance(check, kind)]
