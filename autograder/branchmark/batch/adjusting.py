"""Turns computed marks into final ones: adds who is missing, and applies the adjustments."""

from __future__ import annotations

import contextlib
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from branchmark.batch.adjustments import Adjustment, Sender
from branchmark.batch.due_times import describe
from branchmark.batch.entries import NO_SUBMISSION, Entry, Person
from branchmark.batch.exports import distinct_names
from branchmark.batch.gradebooks import full_marks
from branchmark.batch.grading_run import NOT_GRADED, RESULTS
from branchmark.batch.marks import MISSING, Mark
from branchmark.course import Assignment
from branchmark.gradescope import Metadata
from branchmark.gradescope.metadata import parse_time
from branchmark.gradescope.policy import apply_late_penalty
from branchmark.reports.feedback import Decision, feedback_text, text_without_results
from branchmark.results import Results, read_results
from searchlab.files import write_atomically
from searchlab.text import figure, listing

_NOTHING_SENT = "We have no submission from you. If you sent one, tell the course staff."


@dataclass
class Adjusting:
    assignment: Assignment
    out: Path
    due: datetime | None = None
    adjustments: dict[Sender, Adjustment] = field(default_factory=dict)

    def final_marks(self, marks: list[Mark], missing: list[tuple[Person, list[str]]]) -> list[Mark]:
        """A group's mark is split where its members' adjustments differ. Writes their feedback."""
        self._total = full_marks(marks)
        for folder in (NO_SUBMISSION, *(mark.entry.id for mark in marks)):
            for stale in (self.out / folder).glob("feedback-*.txt"):
                stale.unlink()
        with contextlib.suppress(OSError):
            (self.out / NO_SUBMISSION).rmdir()
        final = [share for mark in marks for share in self._shares(mark)]
        for (person, possibly), member in zip(missing, _labels([p for p, _ in missing])):
            entry = Entry(NO_SUBMISSION, [person], None)
            mark = Mark(entry, MISSING, ["No submission."], member=member)
            if possibly:
                mark.notes = [f"No submission is known to be theirs, but see {listing(possibly)}."]
            if adjustment := self.adjustments.get(Sender(NO_SUBMISSION, person)):
                mark = self._adjusted(mark, adjustment)
            final.append(self._hand_back(mark))
        return final

    def _shares(self, mark: Mark) -> Iterator[Mark]:
        """A reason may be private, so a member who has their own gets their own feedback."""
        people = mark.entry.people
        own = [self.adjustments.get(Sender(mark.entry.id, person)) for person in people]
        if not any(own):
            yield mark
            return
        if own[0] and all(each == own[0] for each in own):
            yield self._hand_back(self._adjusted(mark, own[0]))
            return
        # As on Gradescope, a group gets the latest of its members' due times.
        dues = [each.due if each and each.due else self.due for each in own]
        latest = max(filter(None, dues), default=None)
        due = None if latest == self.due else latest
        shared = self._hand_back(self._adjusted(mark, Adjustment(due))) if due else mark
        for person, adjustment, member in zip(people, own, _labels(people)):
            share = shared
            if adjustment:
                share = self._adjusted(mark, replace(adjustment, due=due))
                share.member = member
                share.notes = [*share.notes, f"Their own feedback is {share.feedback}."]
            share = replace(share, entry=replace(share.entry, people=[person]), computed=mark)
            yield self._hand_back(share) if adjustment else share

    def _adjusted(self, mark: Mark, adjustment: Adjustment) -> Mark:
        adjusted = replace(mark, computed=mark, questions=mark.questions | adjustment.questions)
        adjusted.due, adjusted.reason = adjustment.due, "; ".join(adjustment.reasons)
        adjusted.max_score = self._total if mark.max_score is None else mark.max_score
        if adjustment.due and self.due:
            adjusted.late_penalty = self._lateness(mark.entry, adjustment.due).late_penalty
        # Unless nothing was sent, a question without a score has yet to be graded.
        is_whole = len(adjusted.questions) >= len(self.assignment.questions)
        if is_whole or mark.score is not None or (mark.status == MISSING and adjusted.questions):
            adjusted.score = round(
                sum(adjusted.questions.values()) * (1 - adjusted.late_penalty), 4
            )
        if adjustment.score is not None:
            adjusted.entry = replace(mark.entry, late=mark.entry.late or adjusted.late_penalty > 0)
            adjusted.score, adjusted.late_penalty = adjustment.score, 0.0
        adjusted.adjusted = _in_words(adjustment)
        return adjusted

    def _lateness(self, entry: Entry, due: datetime | None) -> Results:
        """The penalty for that due time, and its notes."""
        results, dates = Results(self.assignment.id), Metadata(parse_time(entry.submitted), due)
        apply_late_penalty(self.assignment.settings.late, dates, results)
        return results

    def _hand_back(self, mark: Mark) -> Mark:
        computed, name, decision = mark.computed or mark, mark.entry.name, None
        if mark.adjusted or mark.reason:
            decision = Decision(
                mark.score, mark.max_score, mark.questions, mark.adjusted, mark.reason
            )
        if computed.score is None:
            cause = _NOTHING_SENT if mark.status == MISSING else NOT_GRADED
            cause = cause if mark.score is None else "No tests were run for this score."
            text = text_without_results(self.assignment, name, cause, decision)
        else:
            results = read_results(self.out / mark.entry.id / RESULTS)
            for_class = self._lateness(mark.entry, self.due).notes
            results.notes = [note for note in results.notes if note not in for_class]
            if mark.late_penalty:
                results.notes += self._lateness(mark.entry, mark.due or self.due).notes
            text = feedback_text(self.assignment, name, results, decision)
        (self.out / mark.entry.id).mkdir(exist_ok=True)
        write_atomically(self.out / mark.feedback, text)
        return mark


def _labels(people: list[Person]) -> list[str]:
    """For the names of their files."""
    encoding = sys.getfilesystemencoding()
    wanted = (person.sid or person.email or person.label for person in people)
    return distinct_names(text.encode(encoding, "replace").decode(encoding) for text in wanted)


def _in_words(adjustment: Adjustment) -> list[str]:
    words = [f"due {describe(adjustment.due)}"] if adjustment.due else []
    words += [f"Q{number} set to {figure(n)}" for number, n in adjustment.questions.items()]
    if adjustment.score is not None:
        words.append(f"score set to {figure(adjustment.score)}")
    return words
