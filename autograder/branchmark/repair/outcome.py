"""What a search for a repair gives."""

from __future__ import annotations

import difflib
from dataclasses import dataclass

from branchmark.repair.candidates import changed_lines


@dataclass(frozen=True)
class Repair:
    filename: str
    before: str
    after: str
    # What kind of edit it is, in words that suit any student's code.
    label: str

    @property
    def lines(self) -> list[int]:
        """Where the student's own file changes."""
        return changed_lines(self.before, self.after)[0]

    def diff(self) -> str:
        texts = (text.removesuffix("\n").split("\n") for text in (self.before, self.after))
        names = self.filename, f"{self.filename}, repaired"
        return "\n".join(difflib.unified_diff(next(texts), next(texts), *names, lineterm="", n=2))


@dataclass(frozen=True)
class Outcome:
    repair: Repair | None
    # Why there is none.
    reason: str = ""
    tried: int = 0
    # More time might find one.
    is_cut_short: bool = False
