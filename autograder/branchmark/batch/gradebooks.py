"""grades.csv, canvas.csv and changes.csv."""

from __future__ import annotations

from pathlib import Path

from branchmark.batch.entries import Person
from branchmark.batch.marks import Change, Mark
from branchmark.course import Assignment
from branchmark.reports.sheets import Cell, write_csv

_CANVAS_HEADER = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
_POINTS_ROW = "Points Possible"


def _who(mark: Mark, person: Person) -> list[Cell]:
    return [mark.entry.id, person.name, person.sid, person.email]


def full_marks(marks: list[Mark]) -> float | None:
    """Today's total, which a score kept from an earlier run may not share."""
    scored = sorted((m for m in marks if m.score is not None), key=lambda mark: not mark.upload)
    return scored[0].max_score if scored else None


def write_grades(path: Path, assignment: Assignment, marks: list[Mark]) -> None:
    questions, total = assignment.questions, full_marks(marks)
    header = ["submission", "name", "sid", "email", "score", "max_score", "status"]
    header += [f"Q{question.number} {question.title}" for question in questions]
    header += ["late_penalty", "submitted", "late", "gradescope_score", "note"]
    rows = [
        [
            *_who(mark, person),
            mark.score,
            total if mark.max_score is None else mark.max_score,
            mark.status,
            *(mark.questions.get(str(question.number)) for question in questions),
            mark.late_penalty or None,
            mark.entry.submitted,
            "yes" if mark.entry.late or mark.late_penalty else "",
            mark.entry.recorded_score,
            " ".join(mark.notes),
        ]
        for mark in marks
        for person in mark.entry.people
    ]
    write_csv(path, header, rows)


def write_canvas(path: Path, column: str, marks: list[Mark]) -> None:
    """A student with no score has no row, since an empty cell would erase their grade."""
    # Someone in two submissions gets one row, for the later.
    latest = {
        person.identity or f"{mark.entry.id}/{place}": (person, mark)
        for mark in sorted(marks, key=lambda mark: mark.entry.submitted)
        for place, person in enumerate(mark.entry.people)
        if mark.score is not None
    }
    rows: list[list[Cell]] = [[_POINTS_ROW, "", "", "", "", full_marks(marks)]]
    for person, mark in sorted(latest.values(), key=lambda pair: pair[0].name.casefold()):
        # Canvas takes any row with those words in it for the row of points.
        name = (person.name or mark.entry.id).replace(_POINTS_ROW, _POINTS_ROW.lower())
        rows.append([name, person.canvas_id, person.sid, person.email, "", mark.score])
    write_csv(path, [*_CANVAS_HEADER, column], rows)


def write_changes(path: Path, changes: list[Change]) -> None:
    header = ["submission", "name", "sid", "email", "before", "after", "change", "questions"]
    rows = [
        [
            *_who(change.mark, person),
            change.earlier.score,
            change.mark.score,
            change.points,
            " ".join(f"Q{number}" for number in change.questions),
            change.cause,
        ]
        for change in changes
        for person in change.mark.entry.people
    ]
    write_csv(path, [*header, "cause"], rows)
