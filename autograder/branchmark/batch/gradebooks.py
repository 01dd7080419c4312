"""grades.csv, canvas.csv and changes.csv."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from branchmark.batch.entries import Person
from branchmark.batch.marks import Change, Mark
from branchmark.course import Assignment
from branchmark.gradescope.metadata import parse_time
from branchmark.reports.sheets import Cell, write_csv

GRADES, CANVAS, CHANGES = "grades.csv", "canvas.csv", "changes.csv"
_CANVAS_HEADER = ("Student", "ID", "SIS User ID", "SIS Login ID", "Section")
_POINTS_ROW = "Points Possible"


@dataclass(frozen=True)
class Score:
    """One student's part in one mark."""

    person: Person
    submission: str
    status: str
    score: float | None
    submitted: str = ""
    is_unmatched: bool = False

    @property
    def canvas_can_place(self) -> bool:
        """Canvas would guess by name at someone whom the roster does not settle."""
        return bool(self.person.canvas_id) or not self.is_unmatched


def scores_of(marks: list[Mark]) -> list[Score]:
    return [
        Score(p, m.submission, m.status, m.score, m.entry.submitted, p in m.entry.unmatched)
        for m in marks
        for p in m.entry.people
    ]


def score_that_counts(own: Sequence[Score]) -> Score | None:
    """Of one student's scores, the latest. None if they differ, and no time tells which."""
    scored = [each for each in own if each.score is not None]
    times = [parse_time(each.submitted) for each in scored]
    if scored and all(times):
        last = max(filter(None, times))
        return [each for each, time in zip(scored, times) if time == last][-1]
    return scored[-1] if len({each.score for each in scored}) == 1 else None


def _who(mark: Mark, person: Person) -> list[Cell]:
    return [mark.submission, person.name, person.sid, person.email]


def full_marks(marks: list[Mark]) -> float | None:
    """Today's total, which a score kept from an earlier run may not share."""
    scored = sorted((m for m in marks if m.score is not None), key=lambda mark: not mark.upload)
    return scored[0].max_score if scored else None


def write_grades(path: Path, assignment: Assignment, marks: list[Mark]) -> None:
    questions, total = assignment.questions, full_marks(marks)
    header = ["submission", "name", "sid", "email", "score", "max_score", "status"]
    header += [f"Q{question.number} {question.title}" for question in questions]
    header += ["late_penalty", "submitted", "late", "gradescope_score", "note"]
    is_adjusted = any(mark.adjusted or mark.reason for mark in marks)
    header += ["computed_score", "adjustment", "reason"] if is_adjusted else []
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
            *(_adjustment(mark) if is_adjusted else ()),
        ]
        for mark in marks
        for person in mark.entry.people
    ]
    write_csv(path, header, rows)


def _adjustment(mark: Mark) -> list[Cell]:
    return [(mark.computed or mark).score, ", ".join(mark.adjusted), mark.reason]


def write_canvas(path: Path, column: str, marks: list[Mark]) -> None:
    """A student with no score has no row, since an empty cell would erase their grade."""
    by_person: dict[str | int, list[Score]] = defaultdict(list)
    for place, score in enumerate(scores_of(marks)):
        if score.canvas_can_place:
            by_person[score.person.identity or place].append(score)
    rows = [
        (replace(each.person, name=each.person.label or each.submission), [each.score])
        for each in filter(None, map(score_that_counts, by_person.values()))
    ]
    write_for_canvas(path, {column: full_marks(marks)}, rows)


def write_for_canvas(
    path: Path,
    columns: dict[str, float | None],
    students: Iterable[tuple[Person, Sequence[float | None]]],
) -> None:
    """`columns` has each title, with its full marks."""
    rows: list[list[Cell]] = [[_POINTS_ROW, "", "", "", "", *columns.values()]]
    for person, scores in sorted(students, key=lambda student: student[0].label.casefold()):
        # Canvas takes any row with those words in it for the row of points.
        name = person.label.replace(_POINTS_ROW, _POINTS_ROW.lower())
        rows.append([name, person.canvas_id, person.sid, person.login or person.email, "", *scores])
    write_csv(path, [*_CANVAS_HEADER, *columns], rows)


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
