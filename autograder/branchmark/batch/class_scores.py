"""Each student's final score in one batch folder, as `gradebook` reads it."""

from __future__ import annotations

import hashlib
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from branchmark.batch.entries import Person
from branchmark.batch.gradebooks import CANVAS, GRADES, Score, full_marks, scores_of
from branchmark.batch.marks import Mark, assignment_in
from branchmark.batch.spreadsheets import Sheet, load_sheet, read_sheet
from branchmark.batch.stored import read_stored, write_stored
from branchmark.errors import UsageError

FORMAT = 1
_FILE = "scores.json"


@dataclass
class ClassScores:
    assignment: str
    # Its column in Canvas.
    title: str
    max_score: float | None
    scores: list[Score] = field(repr=False)
    # Of grades.csv as it was written.
    digest: str = ""

    def was_edited(self, out: Path) -> bool:
        return bool(self.digest) and (out / GRADES).exists() and _digest(out) != self.digest


def save_scores(out: Path, assignment: str, title: str, marks: list[Mark]) -> None:
    record = ClassScores(assignment, title, full_marks(marks), scores_of(marks), _digest(out))
    write_stored(out, _FILE, FORMAT, asdict(record))


def read_scores(out: Path) -> ClassScores:
    if not out.exists():
        raise UsageError(f"{out} does not exist")
    if found := read_stored(out, _FILE, FORMAT, _build, "run `batch` on that folder again"):
        return found
    if assignment := assignment_in(out):
        return _from_sheets(out, assignment)
    raise UsageError(f"{out} is not the --out folder of a `batch` run that has finished")


def _digest(out: Path) -> str:
    return hashlib.sha256((out / GRADES).read_bytes()).hexdigest()


def _build(stored: dict[str, Any]) -> ClassScores:
    scores = [Score(**each | {"person": Person(**each["person"])}) for each in stored["scores"]]
    return ClassScores(
        stored["assignment"], stored["title"], stored["max_score"], scores, stored["digest"]
    )


def _from_sheets(out: Path, assignment: str) -> ClassScores:
    """A folder of the first release has its students only in its two sheets."""
    grades, canvas = _sheet(out / GRADES, "submission"), _sheet(out / CANVAS, "Student")
    known = {row["ID"] for row in canvas.rows}
    scores, most = [], []
    for row in grades.rows:
        user = row["submission"].rpartition("_")[2]
        person = Person(row["name"], row["sid"], row["email"], user if user in known else "")
        try:
            score, total = (
                float(row[name].replace(",", ".")) if row[name] else None
                for name in ("score", "max_score")
            )
        except ValueError as error:
            raise row.error("its score is not a number") from error
        scores.append(Score(person, row["submission"], row["status"], score, row["submitted"]))
        most += [] if total is None else [total]
    title = list(canvas.header.cells)[-1]
    return ClassScores(assignment, title, max(most, default=None), scores)


def _sheet(path: Path, first: str) -> Sheet:
    return read_sheet(load_sheet(path), lambda heading: heading, [first], f"the column {first}")
