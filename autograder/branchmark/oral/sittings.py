"""Prepares a talk for each student of a class, on all cores, and writes the pages."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from branchmark.batch.entries import Entry, Person, Unreadable
from branchmark.batch.exports import open_export
from branchmark.batch.listing import File, Folder, open_listing
from branchmark.course import Assignment
from branchmark.errors import UsageError, suggest
from branchmark.intake import check_exists
from branchmark.oral.interview import SECONDS, Interview
from branchmark.oral.subject import Examples, Graded, Subject
from branchmark.oral.talk import Talk
from branchmark.pool.packing import PackedAssignment, Upload
from branchmark.pool.workers import Failed, Workers
from branchmark.reports.pages import write_page
from branchmark.suite.dry_run import survey
from branchmark.worksheets.discovery import discover

ORAL, KEY = "oral.html", "key.html"
_TEMPLATES = Path(__file__).with_name("templates")

# In a lane, by the digest of the assignment and the function asked for.
_choices: dict[tuple[str, str | None], list[tuple[Subject, Graded]]] = {}


@dataclass
class Sitting:
    """Each member of a group has one of their own."""

    entry: Entry
    person: Person
    talk: Talk = field(default_factory=Talk)
    # The grader's own failure.
    fault: str = ""

    @property
    def name(self) -> str:
        return self.person.name or self.entry.id


class Job(NamedTuple):
    place: int
    assignment: PackedAssignment
    upload: Upload
    seed: str
    function: str | None
    private: tuple[Path, ...]


def choices_in(assignment: Assignment, function: str | None) -> list[tuple[Subject, Graded]]:
    """A subject for each function that has one, the best to ask about first."""
    own = discover("oral", "SUBJECTS", Subject, [assignment.folder])  # type: ignore[type-abstract]
    graded: list[Graded] = []
    for plan in survey(assignment):
        for judge, cases in plan.checks:
            is_public = plan.spec.suite == "visible" and isinstance(cases, Sequence)
            graded.append(Graded(judge, cases if is_public else []))  # type: ignore[arg-type]
    # Among equals a course's own subject comes first, and then the judge with most cases.
    pairs = [(subject, each) for subject in [*own[::-1], Examples()] for each in graded]
    pairs.sort(key=lambda pair: (-pair[0].rank(pair[1]), -len(pair[1].cases)))
    best: dict[str, tuple[Subject, Graded]] = {}
    for subject, each in pairs:
        if subject.rank(each):
            best.setdefault(each.judge.function, (subject, each))
    if not best:
        raise UsageError(
            f"no function of {assignment.id!r} has oral questions; a course can add them in"
            f" assignments/{assignment.id}/oral.py"
        )
    if function and function not in best:
        raise UsageError(f"there are no oral questions on {function!r}; {suggest(function, best)}")
    return [best[function]] if function else list(best.values())


@contextmanager
def open_entries(given: Path, filename: str) -> Iterator[tuple[list[Entry], list[str]]]:
    """An export's submissions and notes. A folder with `filename` on top is one student's."""
    check_exists(given)
    if given.is_file() and given.suffix.lower() != ".zip":
        content = File(given.stat().st_size, given.read_bytes)
        yield [_alone(given, filename, content)], []
        return
    with open_export(given, filename) as export:
        names = {entry.filename.lower() for entry in export.entries}
        if filename.lower() not in names:
            yield export.entries, export.notes
            return
    with open_listing(given) as folder:
        yield [_alone(given, filename, folder)], []


def _alone(given: Path, filename: str, content: File | Folder) -> Entry:
    """A file that has the assignment's own name does not say whose it is."""
    path = given.resolve()
    name = path.parent.name if path.name == filename else path.stem
    return Entry(name, [Person(name)], content, path.name)


def prepare_job(job: Job) -> Talk:
    """Runs in a lane."""
    assignment, asked = job.assignment.unpack(), (job.assignment.digest, job.function)
    if asked not in _choices:
        _choices[asked] = choices_in(assignment, job.function)
    with job.upload.unpacked() as given:
        return Interview(assignment, given, job.seed, job.private).talk(_choices[asked])


def prepare(
    entries: Sequence[Entry],
    workers: Workers,
    seed: str,
    function: str | None,
    show: Callable[[int, int], None],
) -> list[Sitting]:
    """Each student has a case of their own, so that one cannot pass answers to the next."""
    sittings = [
        Sitting(entry, person) for entry in entries for person in entry.people or [Person()]
    ]
    unread = []

    def jobs() -> Iterator[Job]:
        for place, sitting in enumerate(sittings):
            own_seed = f"{seed}/{sitting.person.identity or sitting.name}"
            try:
                upload = sitting.entry.upload()
            except Unreadable as error:
                sitting.talk.notes.append(str(error))
                unread.append(sitting)
            else:
                yield Job(place, workers.assignment, upload, own_seed, function, workers.private)

    show(0, len(sittings))
    for done, (job, outcome) in enumerate(workers.run(prepare_job, jobs(), 4 * SECONDS), 1):
        sitting = sittings[job.place]
        if isinstance(outcome, Failed):
            sitting.fault = outcome.reason.strip().rpartition("\n")[2][:200]
            sitting.talk.notes.append("The grader failed here. That says nothing of the code.")
        else:
            sitting.talk = outcome
        show(done + len(unread), len(sittings))
    return sittings


def write_sittings(out: Path, title: str, sittings: Sequence[Sitting]) -> None:
    out.mkdir(parents=True, exist_ok=True)
    for name in (ORAL, KEY):
        write_page(out / name, _TEMPLATES / name, title=title, sittings=sittings)
