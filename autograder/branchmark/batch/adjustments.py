"""The sheet of extensions and regrades."""

from __future__ import annotations

import difflib
import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import NamedTuple

from branchmark.batch.due_times import DueTimes, describe
from branchmark.batch.entries import NO_SUBMISSION, Entry, Person
from branchmark.batch.people import Directory
from branchmark.batch.roster import WHO
from branchmark.batch.spreadsheets import Row, Sheet, SheetText, by_heading, read_sheet, squashed
from branchmark.course import Assignment
from searchlab.text import figure, listing

_DECISIONS = {
    "due": "due, due date, due time, new due date, deadline, extension",
    "score": "score, new score, total score",
    "reason": "reason",
}
# From the most exact to the least.
_WHO = ("student", "email", "sid", "canvas_id", "id", "login", "name")
_HINT = "a column called student, and any of due, score, Q1, Q2... and reason"
_QUESTION = re.compile(r"q(?:uestion)?[ _]?0*(\d+(?:\.\d+)?)\b.*", re.IGNORECASE)
_NUMBER = re.compile(r"(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?", re.IGNORECASE)
_named_field = by_heading(WHO | _DECISIONS)


class Sender(NamedTuple):
    """A person in one submission. Two people may be alike in all that an export says of them."""

    submission: str
    person: Person


@dataclass
class Adjustment:
    """What was decided for one student."""

    due: datetime | None = None
    # In place of the total, after any late penalty.
    score: float | None = None
    # In place of a question's points, before any late penalty.
    questions: dict[str, float] = field(default_factory=dict)
    reasons: list[str] = field(default_factory=list)


@dataclass
class Adjustments:
    by_sender: dict[Sender, Adjustment] = field(default_factory=dict)
    # For the person who runs the command.
    notes: list[str] = field(default_factory=list)


def read_adjustments(
    source: SheetText,
    assignment: Assignment,
    due: datetime | None,
    entries: list[Entry],
    missing: list[Person],
) -> Adjustments:
    """A student may have several rows, so long as they do not contradict each other."""
    sheet = read_sheet(source, _field_of, WHO, _HINT)
    _check_columns(sheet)
    values, students = _Values(sheet, assignment, due), _Students(entries, missing)
    decided: dict[Sender, dict[str, tuple[datetime | float, Row]]] = defaultdict(dict)
    reasons: dict[Sender, dict[str, None]] = defaultdict(dict)
    idle, unexplained = [], []
    for row in sheet.rows:
        own = {name: values.read(row, name) for name in row.cells if _changes_a_mark(name)}
        if not own:
            idle += [row] if row["reason"] else []
            continue
        unexplained += [] if row["reason"] else [row]
        for sender in students.meant_by(row):
            reasons[sender] |= dict.fromkeys(filter(None, [row["reason"]]))
            for name, value in own.items():
                earlier, other = decided[sender].setdefault(name, (value, row))
                if earlier != value:
                    raise row.error(
                        f"row {other.number} gives {sender.person.label} another {name}"
                    )
    adjustments = Adjustments(notes=values.notes())
    for sender, cells in decided.items():
        adjustment = adjustments.by_sender[sender] = Adjustment(reasons=list(reasons[sender]))
        for name, (value, _) in sorted(cells.items()):
            if isinstance(value, datetime):
                adjustment.due = value
            elif name == "score":
                adjustment.score = value
            else:
                adjustment.questions[name.removeprefix("Q")] = value
    adjustments.notes += _about(idle, "there is a reason, but no due time or score")
    adjustments.notes += _about(unexplained, "there is no reason to give the student")
    if sheet.unused:
        adjustments.notes.append(f"{source.name}: not used: {listing(sheet.unused)}.")
    return adjustments


def _field_of(heading: str) -> str | None:
    question = _QUESTION.fullmatch(heading)
    return f"Q{question[1]}" if question else _named_field(heading)


def _changes_a_mark(name: str) -> bool:
    return name in ("due", "score") or name.startswith("Q")


def _check_columns(sheet: Sheet) -> None:
    for heading in sheet.unused:
        close = difflib.get_close_matches(squashed(heading), _DECISIONS, n=1, cutoff=0.65)
        if close and not sheet.header[close[0]]:
            raise sheet.header.error(f"there is no column {heading!r}; did you mean {close[0]!r}?")
    if not any(map(_changes_a_mark, sheet.header.cells)):
        raise sheet.header.error("the header has no column called due, score, Q1, Q2...")


def _about(rows: list[Row], remark: str) -> list[str]:
    if not rows:
        return []
    numbers = listing([str(row.number) for row in rows])
    return [f"{rows[0].sheet}, {'rows' if len(rows) > 1 else 'row'} {numbers}: {remark}."]


class _Values:
    """Reads the due times and the scores."""

    def __init__(self, sheet: Sheet, assignment: Assignment, due: datetime | None) -> None:
        self._assignment, self._due = assignment, due
        self._dated = [row for row in sheet.rows if row["due"]]
        self._times = DueTimes([row["due"] for row in self._dated], due)
        self._earlier: list[Row] = []

    @cached_property
    def _most(self) -> dict[str, float]:
        """Only the suites know the points."""
        from branchmark.suite.scoring import list_tests

        most: dict[str, float] = defaultdict(float)
        for test in list_tests(self._assignment, ""):
            most[f"Q{test.question}"] += test.max_score
        return {name: round(n, 4) for name, n in {**most, "score": sum(most.values())}.items()}

    def read(self, row: Row, name: str) -> datetime | float:
        return self._time(row) if name == "due" else self._points(row, name)

    def _time(self, row: Row) -> datetime:
        try:
            moment = self._times.read(row["due"])
        except ValueError as error:
            raise row.error(f"the due time {error}") from error
        if self._due and moment < self._due:
            self._earlier.append(row)
        return moment

    def _points(self, row: Row, name: str) -> float:
        text = unicodedata.normalize("NFKC", row[name])
        if name not in self._most:
            known = listing([each for each in self._most if each != "score"])
            raise row.error(f"{self._assignment.id} has no question {name}; it has {known}")
        wanted = f"give the new points, from 0 to {figure(self._most[name])}"
        if not _NUMBER.fullmatch(text):
            problem = "is a change" if re.match(r"[+-]\d", text) else "is not a number"
            raise row.error(f"{name} {text!r} {problem}; {wanted}")
        if (points := round(float(text.replace(",", ".")), 4)) > self._most[name]:
            raise row.error(f"{name} {text!r} is more than full marks; {wanted}")
        return points

    def notes(self) -> list[str]:
        if not self._due:
            has_penalty = self._assignment.settings.late.percent_per_day
            cause = "--due is not given" if has_penalty else "the assignment has no late penalty"
            return _about(self._dated, f"a due time changes no score, because {cause}")
        notes = _about(self._earlier, f"due before the class, at {describe(self._due)}")
        if self._times.assumed_offset:
            notes.append(f"Due times without a zone are read in {self._due:%Z}, as --due is.")
        return notes


class _Students:
    """Everyone whom a row may name."""

    def __init__(self, entries: list[Entry], missing: list[Person]) -> None:
        self._directory = Directory()
        self._by_submission: dict[str, list[Sender]] = defaultdict(list)
        # By place in the directory. Someone may be in two submissions.
        self._senders: dict[int, list[Sender]] = defaultdict(list)
        places: dict[str | Sender, int] = {}
        for entry in entries:
            for person, as_sent in zip(entry.people, entry.as_sent):
                sender = Sender(entry.id, person)
                key = person.identity or sender
                places[key] = self._directory.add(person, places.get(key))
                self._senders[self._directory.add(as_sent, places[key])].append(sender)
                self._by_submission[entry.id.casefold()].append(sender)
        for person in missing:
            self._senders[self._directory.add(person)].append(Sender(NO_SUBMISSION, person))

    def meant_by(self, row: Row) -> list[Sender]:
        """One student, or all who made a submission."""
        who = next(filter(None, map(row.id, _WHO)), "")
        if not who:
            raise row.error("it names no student")
        match = self._directory.look_up(who)
        if (match.by_name or not match.places) and who.casefold() in self._by_submission:
            return self._by_submission[who.casefold()]
        if not match.places:
            raise row.error(
                f"{who!r} is nobody's ID or email; a student who sent nothing must be on --roster"
            )
        if len(match.places) > 1:
            people = listing([self._directory.people[p].described for p in match.places], "or")
            raise row.error(
                f"{who!r} could be {people}; give an email, a whole ID or the submission"
            )
        return self._senders[match.places[0]]
