"""The files of a course that are written by Branchmark."""

from __future__ import annotations

from pathlib import Path

from branchmark.build.handouts import updated_handout, with_settings
from branchmark.build.stubs import make_stub
from branchmark.course import Assignment
from branchmark.suite.dry_run import Plan, survey
from branchmark.text_files import read_text


def _changes(assignment: Assignment, plans: list[Plan]) -> dict[Path, str]:
    own, handout = assignment.original, updated_handout(assignment, plans)
    wanted = {(own or assignment).template: make_stub(assignment)}
    if own:
        wanted[own.handout] = with_settings(read_text(own.handout), assignment, plans)
        wanted[own.reference] = read_text(assignment.reference)
    else:
        wanted[assignment.handout] = handout
    return {p: text for p, text in wanted.items() if not p.is_file() or read_text(p) != text}


def stale_files(assignment: Assignment, plans: list[Plan]) -> list[Path]:
    return list(_changes(assignment, plans))


def generate(assignment: Assignment) -> list[Path]:
    """Rewrites the stub, the handout's figures and a homework's solutions. Returns what changed."""
    changes = _changes(assignment, survey(assignment))
    for path, text in changes.items():
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")
    return list(changes)
