"""What became of each submission, in brief, and the record that a regrade is compared with."""

from __future__ import annotations

import json
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from branchmark.batch.entries import Entry
from branchmark.errors import UsageError
from branchmark.pool import cache
from branchmark.results import Results
from searchlab.files import write_atomically

FORMAT = 1

GRADED = "graded"
UNREADABLE = "unreadable"
GRADER_FAULT = "grader fault"


@dataclass
class Mark:
    """`score` is None when there is no fair one to give, which is not the same as 0."""

    entry: Entry
    status: str
    notes: list[str]
    score: float | None = None
    max_score: float | None = None
    questions: dict[str, float] = field(default_factory=dict)
    late_penalty: float = 0.0
    # The digest of what was graded.
    upload: str = ""

    def take_scores(self, results: Results) -> None:
        self.score, self.max_score = results.score, results.max_score
        self.late_penalty = results.late_penalty
        totals: dict[str, float] = defaultdict(float)
        for test in results.tests:
            totals[test.question] += test.score
        self.questions = {question: round(total, 4) for question, total in totals.items()}


class Earlier(NamedTuple):
    """A submission's mark in the last run that finished."""

    people: list[str]
    upload: str
    score: float
    questions: dict[str, float]


class Change(NamedTuple):
    mark: Mark
    earlier: Earlier

    @property
    def points(self) -> float:
        return round((self.mark.score or 0) - self.earlier.score, 4)

    @property
    def questions(self) -> list[str]:
        before, after = self.earlier.questions, self.mark.questions
        return [number for number in after | before if before.get(number) != after.get(number)]

    @property
    def cause(self) -> str:
        if self.mark.upload != self.earlier.upload:
            return "submission"
        return "grader" if self.questions else "lateness"


def _people(entry: Entry) -> list[str]:
    return sorted({person.identity for person in entry.people} - {""})


class Ledger:
    """Saved only when a run finishes, so that an interrupted regrade hides no change."""

    def __init__(self, out: Path, assignment: str) -> None:
        self._path, self._assignment = out / cache.FOLDER / "marks.json", assignment
        self.earlier = self._read(out) if self._path.exists() else {}

    def _read(self, out: Path) -> dict[str, Earlier]:
        try:
            stored = json.loads(self._path.read_bytes())
            if stored["format"] > FORMAT:
                raise UsageError(f"{out} was written by a newer Branchmark; use another --out")
            if stored["assignment"] != self._assignment:
                raise UsageError(
                    f"{out} holds the grades of '{stored['assignment']}'; use another --out"
                )
            return {id: Earlier(**fields) for id, fields in stored["marks"].items()}
        except (ValueError, LookupError, TypeError, AttributeError) as error:
            raise UsageError(
                f"{self._path} is damaged; delete it to go on without the last run's scores"
            ) from error

    def changes(self, marks: list[Mark]) -> list[Change]:
        """Largest first. A resubmission has a new id on Gradescope, so people are matched too."""
        by_people = {tuple(each.people): each for each in self.earlier.values() if each.people}
        changes = []
        for mark in marks:
            earlier = self.earlier.get(mark.entry.id) or by_people.get(tuple(_people(mark.entry)))
            if earlier and mark.score is not None and mark.score != earlier.score:
                changes.append(Change(mark, earlier))
        return sorted(changes, key=lambda change: -abs(change.points))

    def save(self, marks: list[Mark]) -> None:
        latest = dict(self.earlier)
        for mark in marks:
            if mark.score is not None and (mark.upload or mark.entry.id not in latest):
                # Moved to the end, where it wins over the same people's older submissions.
                latest.pop(mark.entry.id, None)
                people = _people(mark.entry)
                latest[mark.entry.id] = Earlier(people, mark.upload, mark.score, mark.questions)
        stored = {id: earlier._asdict() for id, earlier in latest.items()}
        record = {"format": FORMAT, "assignment": self._assignment, "marks": stored}
        write_atomically(self._path, json.dumps(record))
