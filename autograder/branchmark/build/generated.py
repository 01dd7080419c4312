"""The files of a course that are written by Branchmark."""

from __future__ import annotations

from pathlib import Path

from branchmark.build.handouts import updated_handout
from branchmark.build.stubs import make_stub
from branchmark.course import Assignment
from branchmark.suite.dry_run import Plan, survey
from branchmark.text_files import read_text


def _changes(assignment: Assignment, plans: list[Plan]) -> dict[Path, str]:
    wanted = {
        assignment.template: make_stub(assignment),
        assignment.handout: updated_handout(assignment, plans),
    }
    return {p: text for p, text in wanted.items() if not p.is_file() or read_text(p) != text}


def stale_files(assignment: Assignment, plans: list[Plan]) -> list[Path]:
    return list(_changes(assignment, plans))


def generate(assignment: Assignment) -> list[Path]:
    """Rewrites the stub and the handout's points, and returns the files that changed."""
    changes = _changes(assignment, survey(assignment))
    for path, text in changes.items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    return list(changes)
