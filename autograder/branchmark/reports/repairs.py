"""A class's repairs, grouped by the edit."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from typing import NamedTuple

from branchmark.reports.findings import Author


class Searched(NamedTuple):
    """One function of one submission. It has a diff, or else a reason."""

    author: Author
    function: str
    label: str
    diff: str
    reason: str

    @property
    def hunks(self) -> list[str]:
        """The lines of the diff, without its header."""
        return self.diff.split("\n")[2:]


class EditGroup(NamedTuple):
    function: str
    label: str
    # Those in one list changed the very same text.
    alike: list[list[Searched]]

    @property
    def students(self) -> int:
        return sum(each.author.students for same in self.alike for each in same)


@dataclass
class ClassRepairs:
    searched: list[Searched] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.searched)

    @property
    def found(self) -> list[Searched]:
        return [each for each in self.searched if each.diff]

    @property
    def not_found(self) -> list[Searched]:
        return [each for each in self.searched if not each.diff]

    def groups(self) -> list[EditGroup]:
        """The edit that mends the most students comes first."""
        by_edit: dict[tuple[str, str], dict[tuple[str, ...], list[Searched]]] = defaultdict(dict)
        for each in self.found:
            change = tuple("".join(line.split()) for line in each.hunks if line[:1] in "+-")
            by_edit[each.function, each.label].setdefault(change, []).append(each)
        groups = [
            EditGroup(*edit, sorted(alike.values(), key=len, reverse=True))
            for edit, alike in by_edit.items()
        ]
        return sorted(groups, key=lambda group: (-group.students, group.function, group.label))
