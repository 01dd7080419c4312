"""Grades every entry of an export, and writes each one's folder."""

from __future__ import annotations

import contextlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from branchmark.batch.attention import remarks_on
from branchmark.batch.entries import Entry, Unreadable
from branchmark.batch.marks import GRADED, GRADER_FAULT, UNREADABLE, Mark
from branchmark.course import Assignment
from branchmark.course.settings import Attempts, Late
from branchmark.errors import BranchmarkError, UsageError
from branchmark.gradescope import Metadata
from branchmark.gradescope.metadata import parse_time
from branchmark.gradescope.policy import apply_late_penalty
from branchmark.pool.cache import Cache
from branchmark.pool.packing import PackedAssignment, Upload, digest
from branchmark.pool.workers import Failed, Workers
from branchmark.reports.feedback import feedback_text
from branchmark.results import Results, read_results
from searchlab.files import write_atomically

RESULTS, FEEDBACK, FAULT = "results.json", "feedback.txt", "fault.txt"
NOT_GRADED = "This submission has not been graded, so it has no mark yet: tell the course staff."
# Beyond the run's own deadline, for the grader's work.
_SPARE_SECONDS = 300


class Job(NamedTuple):
    key: str
    assignment: PackedAssignment
    upload: Upload
    # Seeds the cases, where each student gets their own.
    student: str
    private: tuple[Path, ...]


def grade_job(job: Job) -> dict[str, Any]:
    """Runs in a lane. Dates are left out, so that the result depends on content alone."""
    from branchmark.grading import grade

    assignment = job.assignment.unpack()
    undated = replace(assignment.settings, late=Late(), attempts=Attempts())
    assignment = replace(assignment, settings=undated)
    with job.upload.unpacked() as given:
        return grade(assignment, given, student=job.student, private=job.private).to_json()


@dataclass
class Marking:
    """One run over a class. Each result goes to disk as it arrives, and only its mark is kept."""

    assignment: Assignment
    workers: Workers
    out: Path
    due: datetime | None = None
    # Ignore the cache.
    fresh: bool = False

    def __post_init__(self) -> None:
        self.reused = 0
        self.warnings: dict[str, None] = {}
        self._cache = Cache(self.out)

    def run(self, entries: list[Entry], show: Callable[[int, int], None]) -> list[Mark]:
        marks: dict[str, Mark] = {}
        show(0, len(entries))
        for mark in self._marks(entries):
            marks[mark.entry.id] = mark
            show(len(marks), len(entries))
        return [marks[entry.id] for entry in entries]

    def _marks(self, entries: list[Entry]) -> Iterator[Mark]:
        # Identical submissions, such as untouched stubs, share one job.
        waiting: dict[str, list[Entry]] = defaultdict(list)
        for entry in entries:
            try:
                job = self._job(entry)
            except Unreadable as error:
                yield self._without_result(entry, UNREADABLE, str(error))
                continue
            if not self.fresh and (stored := self._cache.get(job.key)):
                self.reused += 1
                yield self._record(entry, job, stored)
            else:
                waiting[job.key].append(entry)
        if not waiting:
            return
        # Read a second time, so that the class's files are never in memory all at once.
        jobs = (self._same_job(own[0], key) for key, own in waiting.items())
        seconds = self.assignment.settings.limits.total_seconds + _SPARE_SECONDS
        for job, outcome in self.workers.run(grade_job, jobs, seconds):
            if not isinstance(outcome, Failed):
                if fault := Results.from_json(outcome).grader_fault:
                    outcome = Failed(fault)
                else:
                    self._cache.put(job.key, outcome)
            for entry in waiting[job.key]:
                if isinstance(outcome, Failed):
                    yield self._record_fault(entry, job, outcome.reason)
                else:
                    yield self._record(entry, job, outcome)

    def _job(self, entry: Entry) -> Job:
        packed, upload, student = self.workers.assignment, entry.upload(), ""
        if self.assignment.settings.cases.per_student:
            student = entry.seed_name
        key = digest(packed.digest, upload.digest, student)
        return Job(key, packed, upload, student, self.workers.private)

    def _same_job(self, entry: Entry, key: str) -> Job:
        with contextlib.suppress(Unreadable):
            if (job := self._job(entry)).key == key:
                return job
        raise UsageError(f"{entry.id} changed during the run; run this again to resume")

    def _record(self, entry: Entry, job: Job, stored: dict[str, Any]) -> Mark:
        results = Results.from_json(stored)
        results.notes, results.warnings = list(results.notes), list(results.warnings)
        dates = Metadata(parse_time(entry.submitted), self.due)
        if self.due:
            apply_late_penalty(self.assignment.settings.late, dates, results)
        self.warnings |= dict.fromkeys(results.warnings)
        folder = self._folder(entry)
        results.write(folder / RESULTS)
        write_atomically(folder / FEEDBACK, feedback_text(self.assignment, entry.name, results))
        status, remarks = (UNREADABLE, {}) if results.problem else (GRADED, remarks_on(results))
        notes = list(filter(None, [results.problem, *remarks.values(), *entry.notes]))
        mark = Mark(entry, status, notes, upload=job.upload.digest, remarks=remarks)
        mark.take_scores(results)
        return mark

    def _record_fault(self, entry: Entry, job: Job, reason: str) -> Mark:
        if stored := self._cache.get(job.key):
            # A --fresh run that failed: the cached result is still right.
            self._record(entry, job, stored)
        last_line = reason.strip().rpartition("\n")[2][:200].rstrip(".")
        note = f"The grader failed: {last_line}. See {entry.id}/{FAULT}."
        mark = self._without_result(entry, GRADER_FAULT, note)
        trace = reason.encode(errors="backslashreplace").decode()
        write_atomically(self.out / entry.id / FAULT, f"{trace.rstrip()}\n")
        return mark

    def _without_result(self, entry: Entry, status: str, note: str) -> Mark:
        """Leaves an earlier run's results alone, and keeps their score."""
        folder, mark = self._folder(entry), Mark(entry, status, [note, *entry.notes])
        text = f"{NOT_GRADED}\n"
        with contextlib.suppress(BranchmarkError):
            earlier = read_results(folder / RESULTS)
            if earlier.is_mark and earlier.assignment == self.assignment.id:
                mark.take_scores(earlier)
                mark.notes.insert(1, "The score is from an earlier run.")
                text = feedback_text(self.assignment, entry.name, earlier)
        write_atomically(folder / FEEDBACK, text)
        return mark

    def _folder(self, entry: Entry) -> Path:
        folder = self.out / entry.id
        folder.mkdir(exist_ok=True)
        (folder / FAULT).unlink(missing_ok=True)
        return folder
