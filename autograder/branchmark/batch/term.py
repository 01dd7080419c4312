"""What a run knows beside the submissions: the due time, the roster and the adjustments."""

from __future__ import annotations

from collections.abc import Collection
from datetime import datetime
from pathlib import Path

from branchmark.batch import gradebooks
from branchmark.batch.adjusting import Adjusting
from branchmark.batch.adjustments import Adjustments, read_adjustments
from branchmark.batch.class_scores import save_scores
from branchmark.batch.due_times import class_due_time
from branchmark.batch.entries import OWN_NAMES, Entry
from branchmark.batch.exports import note_repeats
from branchmark.batch.kept_options import KeptOptions, KeptSheet
from branchmark.batch.marks import Change, Mark
from branchmark.batch.roster import Attendance, read_roster, take_attendance
from branchmark.batch.spreadsheets import SheetText
from branchmark.course import Assignment
from branchmark.errors import UsageError


class Term:
    """Nothing is written before `keep`, and by then every sheet has been checked."""

    def __init__(
        self,
        assignment: Assignment,
        out: Path,
        roster: Path | None,
        adjustments: Path | None,
        due: str | None,
        canvas_column: str | None,
        forget: Collection[str],
    ) -> None:
        for sheet in filter(None, [roster, adjustments]):
            if sheet.name.lower() in OWN_NAMES and sheet.resolve().parent == out.resolve():
                raise UsageError(f"this run would overwrite {sheet}; save it under another name")
        self._assignment, self._out, self._kept = assignment, out, KeptOptions.read(out)
        given = KeptOptions(KeptSheet.of(roster), KeptSheet.of(adjustments), due, canvas_column)
        self._options = self._kept.updated(given, forget)
        self._roster = _text_of(self._options.roster, roster)
        self._adjustments = _text_of(self._options.adjustments, adjustments)
        self._attendance, self._decided = Attendance(), Adjustments()
        self.due = self._due_time(is_given=due is not None)
        # For the terminal alone, so that a rerun writes the same report.
        self.reminders = self._options.notes(given)

    def _due_time(self, is_given: bool) -> datetime | None:
        text, has_penalty = self._options.due, self._assignment.settings.late.percent_per_day
        if is_given and not has_penalty:
            raise UsageError("--due has no effect: assignment.toml sets no late.percent_per_day")
        if text is None or not has_penalty:
            return None
        if (due := class_due_time(text)) is None:
            raise UsageError(
                "--due needs a time and its zone, as 2030-01-31T23:59-05:00"
                f" or '2030-01-31 23:59 America/New_York', not {text}"
            )
        return due

    @property
    def warnings(self) -> list[str]:
        notes = [*self._attendance.notes, *self._decided.notes]
        if self._assignment.settings.late.percent_per_day and not self.due:
            notes.append("No late penalty was applied: give the due date with --due.")
        return notes

    def enrol(self, entries: list[Entry]) -> None:
        """Matches the entries with the roster, and the adjustments with both."""
        if self._roster:
            self._attendance = take_attendance(read_roster(self._roster), entries)
            note_repeats(entries)
        if self._adjustments:
            missing = [person for person, _ in self._attendance.missing]
            self._decided = read_adjustments(
                self._adjustments, self._assignment, self.due, entries, missing
            )

    def keep(self) -> None:
        """Call it with the folder locked."""
        if KeptOptions.read(self._out) != self._kept:
            raise UsageError(f"another run has just changed {self._out}; run this again")
        self._options.save(self._out)

    def final_marks(self, computed: list[Mark]) -> list[Mark]:
        adjusting = Adjusting(self._assignment, self._out, self.due, self._decided.by_sender)
        return adjusting.final_marks(computed, self._attendance.missing)

    def write_sheets(self, marks: list[Mark], changes: list[Change] | None) -> None:
        """`changes` is None on the first run."""
        assignment, out = self._assignment, self._out
        column = self._options.canvas_column or assignment.settings.title
        gradebooks.write_grades(out / gradebooks.GRADES, assignment, marks)
        gradebooks.write_canvas(out / gradebooks.CANVAS, column, marks)
        if changes is not None:
            gradebooks.write_changes(out / gradebooks.CHANGES, changes)
        save_scores(out, assignment.id, column, marks)


def _text_of(sheet: KeptSheet | None, given: Path | None) -> SheetText | None:
    if sheet is None:
        return None
    name = Path(sheet.path).name
    return SheetText(name if given else f"the kept {name}", sheet.text)
