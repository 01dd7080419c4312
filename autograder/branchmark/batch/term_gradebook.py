"""Joins batch folders: a row for each student, and a column for each assignment."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from pathlib import Path

from branchmark.batch.class_scores import ClassScores, read_scores
from branchmark.batch.entries import Person
from branchmark.batch.gradebooks import GRADES, Score, score_that_counts, write_for_canvas
from branchmark.batch.marks import MISSING
from branchmark.batch.people import Directory
from branchmark.reports.sheets import Cell, write_csv
from searchlab.text import count, listing


@dataclass
class Column:
    title: str
    record: ClassScores
    folder: Path
    # For each place in the directory, that student's rows in the folder.
    rows: dict[int, list[Score]] = field(default_factory=lambda: defaultdict(list))

    def senders(self) -> set[int]:
        return {n for n, own in self.rows.items() if any(s.status != MISSING for s in own)}


@dataclass
class Student:
    person: Person
    scores: list[float | None] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    # Some work of theirs has no score yet, so a total would be too low.
    is_pending: bool = False
    # Canvas could only guess who they are.
    is_unplaced: bool = True

    @property
    def total(self) -> float | None:
        return None if self.is_pending else round(sum(filter(None, self.scores)), 4)


class Gradebook:
    def __init__(self, folders: list[Path], zero_missing: bool = False) -> None:
        self.notes: list[str] = []
        self._zero_missing, self._directory = zero_missing, Directory()
        distinct = {folder.resolve(): folder for folder in folders}.values()
        records = {folder: read_scores(folder) for folder in distinct}
        columns = [Column(record.title, record, folder) for folder, record in records.items()]
        self._place_students(columns)
        self.columns = self._join_sections(columns)
        students = map(self._student, range(len(self._directory.people)))
        self.students = sorted(students, key=lambda each: each.person.label.casefold())
        for folder, record in records.items():
            if record.was_edited(folder):
                self.notes.append(
                    f"{folder / GRADES} was edited, and edits to it are not used."
                    " To change a score, give `batch` --adjustments."
                )
            if unmatched := sum(score.is_unmatched for score in record.scores):
                self.notes.append(
                    f"{folder}: {count(unmatched, 'sender')} did not match the roster, and may be"
                    " among those who are missing. See its report."
                )

    def _place_students(self, columns: list[Column]) -> None:
        """Those who are best identified go first, so the order of the folders does not matter."""
        rows = [(score, column) for column in columns for score in column.record.scores]
        rows.sort(key=lambda row: (row[0].is_unmatched, -sum(map(bool, _ids(row[0].person)))))
        by_name = set()
        for score, column in rows:
            person = score.person if score.person != Person() else Person(score.submission)
            match = self._directory.find(person)
            place = match.places[0] if len(match.places) == 1 else None
            if place is not None and place in column.rows:
                # One folder has told these two apart, unless this is a second submission.
                identities = {other.person.identity for other in column.rows[place]} - {""}
                is_second = person.identity in identities and score.status != MISSING
                place = place if is_second and not score.is_unmatched else None
            if place is not None and match.by_name and self._directory.people[place] != person:
                by_name.add(place)
            column.rows[self._directory.add(person, place)].append(score)
        if by_name:
            self.notes.append(f"Joined by name or login alone: {count(len(by_name), 'student')}.")

    def _join_sections(self, columns: list[Column]) -> list[Column]:
        """Folders of one assignment share a column, unless somebody submitted in both."""
        joined: list[Column] = []
        for column in columns:
            twins = (other for other in joined if _are_sections(column, other))
            if twin := next(twins, None):
                for place, own in column.rows.items():
                    twin.rows[place] += own
            else:
                joined.append(column)
        uses = Counter(column.title for column in joined)
        for title in (title for title in uses if uses[title] > 1):
            self.notes.append(
                f"{uses[title]} columns would be called {title!r}, so each has its folder added."
                " `batch --canvas-column` names them."
            )
        for column in joined:
            column.title += f": {column.folder}" if uses[column.title] > 1 else ""
        return joined

    def _student(self, place: int) -> Student:
        student, lacking = Student(self._directory.people[place]), defaultdict(list)
        for column in self.columns:
            own = column.rows.get(place, [])
            counted, sent = score_that_counts(own), [s for s in own if s.status != MISSING]
            score = counted.score if counted else None
            if score is None and sent:
                student.is_pending = True
                cause = "Two submissions" if any(s.score is not None for s in sent) else "No score"
                lacking[f"{cause}, so no total"].append(column.title)
            elif score is None:
                lacking["Missing" if own else "Not listed"].append(column.title)
                score = 0.0 if own and self._zero_missing else None
            if any(each.is_unmatched for each in own):
                lacking["Not matched to the roster"].append(column.title)
            student.is_unplaced &= not any(each.canvas_can_place for each in own)
            student.scores.append(score)
        student.notes = [f"{cause}: {listing(titles)}." for cause, titles in lacking.items()]
        return student

    def write(self, path: Path) -> None:
        most = round(sum(column.record.max_score or 0 for column in self.columns), 4)
        titles = [column.title for column in self.columns]
        rows: list[list[Cell]] = [
            [
                s.person.name,
                s.person.sid,
                s.person.email,
                *s.scores,
                s.total,
                most,
                " ".join(s.notes),
            ]
            for s in self.students
        ]
        write_csv(path, ["name", "sid", "email", *titles, "total", "max_total", "note"], rows)

    def write_for_canvas(self, path: Path) -> None:
        placed = [each for each in self.students if not each.is_unplaced]
        rows = [(each.person, each.scores) for each in placed if set(each.scores) != {None}]
        write_for_canvas(path, {c.title: c.record.max_score for c in self.columns}, rows)
        if empty := sum(scores.count(None) for _, scores in rows):
            self.notes.append(
                f"{path} has {count(empty, 'empty cell')}. Importing one erases a grade that Canvas"
                " has there, so read the changes that Canvas lists before you save them."
            )


def _ids(person: Person) -> tuple[str, ...]:
    return person.canvas_id, person.sid, person.email


def _are_sections(one: Column, other: Column) -> bool:
    first, second = ((c.record.assignment, c.title, c.record.max_score) for c in (one, other))
    return first == second and not one.senders() & other.senders()
