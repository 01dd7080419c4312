"""Writes worksheet.html, key.html and key.json."""

from __future__ import annotations

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from branchmark.course import Course
from branchmark.course.settings import CourseSettings
from branchmark.errors import CourseError, UsageError, suggest
from branchmark.reports.pages import write_page
from branchmark.worksheets.discovery import discover
from branchmark.worksheets.kind import Kind, words
from branchmark.worksheets.versions import choose_cases
from searchlab.checking.base import Case
from searchlab.files import write_atomically

WORKSHEET, KEY, KEY_DATA = "worksheet.html", "key.html", "key.json"
TEMPLATES = Path(__file__).with_name("templates")


class Item(NamedTuple):
    """One exercise of one version."""

    version: int
    number: int
    kind: Kind
    case: Case

    def record(self) -> dict[str, Any]:
        kind, case = self.kind, self.case
        return {
            "version": self.version,
            "kind": kind.name,
            "case": case,
            "answer": kind.solve(case),
        }

    def mistakes(self) -> list[tuple[list[str], Any]]:
        """Each wrong answer, after the names of all the mistakes that lead to it."""
        named = list(self.kind.mistakes(self.case))
        answers = [a for n, (_, a) in enumerate(named) if a not in (b for _, b in named[:n])]
        return [([name for name, other in named if other == each], each) for each in answers]


def offered_kinds(folders: Sequence[Path]) -> dict[str, Kind]:
    """By name. A kind in one of a course's `folders` replaces a bundled one of its name."""
    offered = discover("worksheet", "KINDS", Kind, folders)  # type: ignore[type-abstract]
    for kind in offered:
        if not all(isinstance(getattr(kind, field, None), str) for field in ("name", "title")):
            raise CourseError(f"the kind {type(kind).__name__} needs a `name` and a `title`")
    return {kind.name.lower(): kind for kind in offered}


def find_kinds(course: Course, names: Sequence[str]) -> list[Kind]:
    known = offered_kinds([course.root / "assignments" / id for id in course.ids()])
    for name in names:
        if name.lower() not in known:
            raise UsageError(f"there is no kind {name!r}; {suggest(name.lower(), known)}")
    return [known[name.lower()] for name in names]


def choose_items(kinds: Sequence[Kind], size: str, seed: str, versions: int) -> list[Item]:
    """A kind that is named twice gives two exercises in each version."""
    cases = {
        kind.name: iter(choose_cases(kind, size, seed, versions * kinds.count(kind)))
        for kind in dict.fromkeys(kinds)
    }
    return [
        Item(version, number, kind, next(cases[kind.name]))
        for version in range(1, versions + 1)
        for number, kind in enumerate(kinds, 1)
    ]


def check_folder(out: Path, page: str) -> None:
    """`page` is the one that will be written beside the key."""
    if out.is_file():
        raise UsageError(f"--out needs a folder, but {out} is a file")
    if (out / KEY).exists() and not (out / page).exists():
        raise UsageError(f"{out / KEY} is the key to something else; choose another --out")


def seed_warning(seed: str) -> list[str]:
    text = "This seed is public, so anyone can make the key. For an exam, give your own --seed."
    return [text] * (seed == CourseSettings().seed)


def write_worksheets(out: Path, title: str, items: Sequence[Item]) -> None:
    out.mkdir(parents=True, exist_ok=True)
    shared = {"title": title, "items": items, "exercises": items[-1].number, "words": words}
    for name in (WORKSHEET, KEY):
        write_page(out / name, TEMPLATES / name, **shared)
    records = ",\n".join(json.dumps(item.record()) for item in items)
    write_atomically(out / KEY_DATA, f"[\n{records}\n]\n")
