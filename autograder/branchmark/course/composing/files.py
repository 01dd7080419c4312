"""The files that bundled questions bring along: their staff's modules, and their public folder."""

from __future__ import annotations

from pathlib import Path

from branchmark.course.composing.loans import Loan
from branchmark.course.model import Assignment
from branchmark.course.staff_code import PUBLIC
from branchmark.errors import CourseError

# These are found by their names, so each assignment's gets an ending of its own.
_FOUND_BY_NAME = ("figures.py", *(f"{PUBLIC}/{name}.py" for name in ("lab", "play", "practice")))


def lent_files(homework: Assignment, loans: list[Loan]) -> dict[Path, bytes]:
    """By their places in the homework's folder."""
    files: dict[Path, bytes] = {}
    for source in (loan.source for loan in loans):
        modules = {
            p.name: p for p in source.folder.glob("*.py") if p not in source.suites().values()
        }
        public = {f"{PUBLIC}/{name}": path for name, path in source.public_files().items()}
        for name, path in (modules | public).items():
            place, data = homework.folder / name, path.read_bytes()
            if name in _FOUND_BY_NAME:
                place = place.with_stem(f"{place.stem}__{source.id}")
            if files.setdefault(place, place.read_bytes() if place.is_file() else data) != data:
                raise CourseError(f"{place} would clash with a file of {source.id}; rename it")
    return files
