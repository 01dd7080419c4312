"""survivors.toml: the author's reason why each mutant that keeps full marks deserves them."""

from __future__ import annotations

from dataclasses import dataclass

from branchmark.course import Assignment
from branchmark.course.tables import read_toml
from branchmark.mutants.making import Mutant

FILENAME = "survivors.toml"
FORMAT = 1


@dataclass(frozen=True)
class Excuse:
    within: str
    # Each as the audit prints it after the change.
    lines: tuple[str, ...]
    reason: str


@dataclass(frozen=True)
class Survivors:
    format: int = FORMAT
    # Top-level names that only tune an open-ended agent. They are not mutated.
    tuning: tuple[str, ...] = ()
    survivors: tuple[Excuse, ...] = ()

    def reason(self, mutant: Mutant) -> str | None:
        for excuse in self.survivors:
            if excuse.within == mutant.within and mutant.after in excuse.lines:
                return excuse.reason
        return None


def read_survivors(assignment: Assignment) -> Survivors:
    path = assignment.folder / FILENAME
    return read_toml(path, Survivors, FORMAT) if path.exists() else Survivors()
