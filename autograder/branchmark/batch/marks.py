"""What became of each submission, in brief, and the record that a regrade is compared with."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from branchmark.batch.entries import NO_SUBMISSION, Entry, Person
from branchmark.batch.stored import read_stored, write_stored
from branchmark.errors import UsageError
from branchmark.results import Results

FORMAT = 1
_FILE = "marks.json"
_IF_DAMAGED = "delete it to go on without the last run's scores"

GRADED = "graded"
UNREADABLE = "unreadable"
GRADER_FAULT = "grader fault"
MISSING = "missing"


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
    # The notes that need attention, by kind.
    remarks: dict[str, str] = field(default_factory=dict)
    # The whole submission's mark, if this one is adjusted or is for only part of a group.
    computed: Mark | None = None
    # What was adjusted, in words, and why.
    adjusted: list[str] = field(default_factory=list)
    reason: str = ""
    due: datetime | None = None
    # Names a student who has feedback of their own: one of a group, or one who sent nothing.
    member: str = ""
    # Its adjustments are not those of the last run.
    is_readjusted: bool = False

    @property
    def submission(self) -> str:
        return "" if self.status == MISSING else self.entry.id

    @property
    def key(self) -> str:
        return f"{self.entry.id}/{self.member}" if self.member else self.entry.id

    @property
    def feedback(self) -> str:
        """Where it is, in the batch folder."""
        return f"{self.entry.id}/feedback{f'-{self.member}' if self.member else ''}.txt"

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
        if self.mark.is_readjusted:
            return "adjustment"
        if self.mark.upload != self.earlier.upload:
            return "submission"
        return "grader" if self.questions else "lateness"


def _people(entry: Entry) -> list[str]:
    return sorted({person.identity for person in entry.people} - {""})


def assignment_in(out: Path) -> str | None:
    """The assignment of the last run that finished there."""
    return read_stored(out, _FILE, FORMAT, lambda stored: stored["assignment"], _IF_DAMAGED)


class Ledger:
    """Saved only when a run finishes, so that an interrupted regrade hides no change."""

    def __init__(self, out: Path, assignment: str) -> None:
        self._out, self._assignment = out, assignment
        # Both are by `Mark.key`.
        self._adjusted: dict[str, list[str]] = {}
        self.earlier = read_stored(out, _FILE, FORMAT, self._read, _IF_DAMAGED) or {}

    def _read(self, stored: dict[str, Any]) -> dict[str, Earlier]:
        if stored["assignment"] != self._assignment:
            raise UsageError(
                f"{self._out} holds the grades of '{stored['assignment']}'; use another --out"
            )
        self._adjusted = stored.get("adjusted", {})
        return {key: Earlier(**fields) for key, fields in stored["marks"].items()}

    def changes(self, marks: list[Mark]) -> list[Change]:
        """Largest first. A resubmission has a new id on Gradescope, so people are matched too."""
        keys_of: dict[str, list[str]] = defaultdict(list)
        for key, earlier in self.earlier.items():
            for identity in earlier.people:
                keys_of[identity].append(key)
        changes = []
        for mark in marks:
            members: dict[str, list[Person]] = defaultdict(list)
            for person in mark.entry.people:
                members[self._last_key(mark, person, keys_of)].append(person)
            for key, people in members.items():
                if key and mark.score is not None and mark.score != self.earlier[key].score:
                    moved = replace(mark, entry=replace(mark.entry, people=people))
                    moved.is_readjusted = mark.adjusted != self._adjusted.get(key, [])
                    changes.append(Change(moved, self.earlier[key]))
        return sorted(changes, key=lambda change: -abs(change.points))

    def _last_key(self, mark: Mark, person: Person, keys_of: dict[str, list[str]]) -> str:
        """Their own record in this submission, or the submission's, or their latest, or ''."""
        ids = person.canvas_id, person.email.lower(), person.sid
        theirs = next(filter(None, map(keys_of.get, ids)), list[str]())
        here = [key for key in theirs if key.startswith(f"{mark.entry.id}/")]
        keys = [mark.key] * bool(mark.member) + [*here, mark.entry.id, *reversed(theirs)]
        return next((key for key in keys if key in self.earlier), "")

    def save(self, marks: list[Mark]) -> None:
        scored = [mark for mark in marks if mark.score is not None]
        # Today's records go to the end, where they win over the same people's older submissions.
        renewed = {NO_SUBMISSION, *(mark.entry.id for mark in scored)}
        latest = {k: each for k, each in self.earlier.items() if k.split("/")[0] not in renewed}
        adjusted = {key: words for key, words in self._adjusted.items() if key in latest}
        for mark in scored:
            people = _people(mark.entry) + (latest[mark.key].people if mark.key in latest else [])
            upload = mark.upload or getattr(self.earlier.get(mark.key), "upload", "")
            latest[mark.key] = Earlier(sorted(people), upload, mark.score or 0, mark.questions)
            adjusted |= {mark.key: mark.adjusted} if mark.adjusted else {}
        stored = {key: earlier._asdict() for key, earlier in latest.items()}
        record = {"assignment": self._assignment, "marks": stored, "adjusted": adjusted}
        write_stored(self._out, _FILE, FORMAT, record)
