"""The code that a student could have found: the course's own, and what the instructor knows of."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from pathlib import Path
from typing import NamedTuple

from branchmark.batch.entries import Entry, Unreadable
from branchmark.batch.exports import open_export
from branchmark.course import Assignment, samples_of
from branchmark.errors import MissingExtra, UsageError
from branchmark.intake import open_submission
from branchmark.reports.similarity import is_available
from branchmark.text_files import read_text
from searchlab.text import count, listing

_MOST_NAMED = 5


class Source(NamedTuple):
    name: str
    text: str
    # The course's own code has few authors, so one whole function of it is already a lead.
    is_published: bool = False


@dataclass
class Known:
    """What was read from the instructor's folders."""

    sources: list[Source] = field(default_factory=list)
    # For the person who runs the command.
    notes: list[str] = field(default_factory=list)


def published_sources(assignment: Assignment) -> list[Source]:
    """The reference, then what each correct sample changes in it."""
    samples = [sample for sample in samples_of(assignment) if sample.slug is None]
    return [Source("The reference", read_text(assignment.reference), True)] + [
        Source(f"The sample {sample.name}", read_text(sample.path), True) for sample in samples
    ]


def read_known(paths: Sequence[Path], assignment: Assignment, export: Path) -> Known:
    """Each path is a file, or anything that `batch` reads, or a folder of those. Nothing is run.

    `export` is the class that will be compared with them.
    """
    if paths and not is_available():
        raise MissingExtra("similarity", "--known")
    known = Known()
    for path in dict.fromkeys(paths):
        if any(a.resolve().is_relative_to(b.resolve()) for a, b in permutations([path, export])):
            raise UsageError(f"{path} overlaps {export}, so students would match themselves")
        label = path.resolve().name
        if path.is_file() and path.suffix.lower() != ".zip":
            found = [Source(label, read_text(path))]
        else:
            found = list(_sources_in(path, label, assignment, may_nest=True))
        known.sources += [source for source in found if source.text.strip()]
        empty = [source.name for source in found if not source.text.strip()]
        if len(empty) == len(found):
            raise UsageError(f"{path} holds no code to compare with {assignment.filename}")
        if empty:
            more = [count(len(empty) - _MOST_NAMED, "other")] * (len(empty) > _MOST_NAMED)
            known.notes.append(f"No code to compare in {listing(empty[:_MOST_NAMED] + more)}.")
    return known


def _sources_in(path: Path, label: str, assignment: Assignment, may_nest: bool) -> Iterator[Source]:
    with open_export(path, assignment.filename) as export:
        for entry in export.entries:
            name = f"{label}: {entry.name}"
            try:
                yield from _sources_of(entry, name, assignment, may_nest)
            except (Unreadable, UsageError):
                yield Source(name, "")


def _sources_of(
    entry: Entry, name: str, assignment: Assignment, may_nest: bool
) -> Iterator[Source]:
    with (
        entry.upload().unpacked() as given,
        open_submission(given, assignment.filename, assignment.template) as submission,
    ):
        is_many = given.is_dir() or given.suffix.lower() == ".zip"
        # Where several files could be the submission, it is itself an export, such as one term's.
        if may_nest and is_many and (not submission.path or _holds_several(given, assignment)):
            yield from _sources_in(given, name, assignment, may_nest=False)
        else:
            yield Source(name, read_text(submission.path) if submission.path else "")


def _holds_several(given: Path, assignment: Assignment) -> bool:
    with open_export(given, assignment.filename) as export:
        names = {entry.filename for entry in export.entries}
        return len(export.entries) > 1 and assignment.filename not in names
