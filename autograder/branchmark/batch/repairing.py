"""Searches for a repair of each function that fails, and writes the diffs for staff."""

from __future__ import annotations

import contextlib
import textwrap
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, TypedDict

from branchmark.batch.entries import REPAIRS, Entry, Unreadable
from branchmark.batch.grading_run import RESULTS
from branchmark.batch.marks import GRADED, Mark
from branchmark.course import Assignment
from branchmark.course.adapting import in_their_words
from branchmark.errors import GraderFault, UsageError
from branchmark.pool.cache import Cache
from branchmark.pool.packing import PackedAssignment, Upload, digest
from branchmark.pool.workers import Failed, Workers
from branchmark.repair.finding import find_repair, why_not_to_search
from branchmark.reports.findings import Author
from branchmark.reports.repairs import ClassRepairs, Searched
from branchmark.reports.sheets import legible
from branchmark.results import Results, read_results
from searchlab.files import write_atomically
from searchlab.text import count

# A grading that has begun is finished, though the search's time is up.
_SPARE_GRADINGS, _SPARE_SECONDS = 3, 300


class Job(NamedTuple):
    key: str
    assignment: PackedAssignment
    upload: Upload
    student: str
    private: tuple[Path, ...]
    function: str
    results: Results
    seconds: int


class Found(TypedDict):
    """What the cache holds of a search."""

    label: str
    diff: str
    reason: str
    # The seconds that were not enough, or 0 if the search came to its end.
    cut_short_at: int


def repair_job(job: Job) -> Found | Failed:
    """Runs in a lane."""
    try:
        with job.upload.unpacked() as given:
            outcome = find_repair(
                job.assignment.unpack(),
                given,
                job.function,
                seconds=job.seconds,
                student=job.student,
                private=job.private,
                results=job.results,
            )
    except GraderFault as fault:  # It would end the run, and the marks do not need a repair.
        return Failed(str(fault))
    label, diff = (outcome.repair.label, outcome.repair.diff()) if outcome.repair else ("", "")
    cut_short_at = job.seconds * outcome.is_cut_short
    return Found(label=label, diff=diff, reason=outcome.reason, cut_short_at=cut_short_at)


@dataclass
class Repairing:
    assignment: Assignment
    workers: Workers
    out: Path
    # For each function. With 0, nothing is searched, and only what the cache holds is shown.
    seconds: int
    # Ignore the cache.
    fresh: bool = False

    def __post_init__(self) -> None:
        self.repairs, self.reused = ClassRepairs(), 0
        self.warnings: list[str] = []
        self._cache = Cache(self.out)

    def run(self, marks: list[Mark], show: Callable[[int, int], None]) -> ClassRepairs:
        """The export must still be open."""
        # Identical submissions share one search.
        wanted: dict[str, list[tuple[Mark, str]]] = defaultdict(list)
        for mark in marks:
            for function in self._failing(mark):
                seed = self._seed_name(mark.entry)
                key = digest(REPAIRS, self.workers.assignment.digest, mark.upload, seed, function)
                wanted[key].append((mark, function))
        known = {key: found for key in wanted if (found := self._cached(key))}
        self.reused = sum(len(wanted[key]) for key in known)
        if self.seconds:
            waiting = {key: own[0] for key, own in wanted.items() if key not in known}
            known |= self._search(waiting, show)
        for key in filter(known.__contains__, wanted):
            label, diff, reason = known[key]["label"], known[key]["diff"], known[key]["reason"]
            for mark, function in wanted[key]:
                author = Author(mark.entry.id, mark.entry.name, len(mark.entry.people))
                self.repairs.searched.append(Searched(author, function, label, diff, reason))
        self._write_diffs()
        return self.repairs

    def share(self, marks: Iterable[Mark]) -> None:
        """Adds to the feedback files. Each run writes those anew, so this lasts until the next."""
        added: dict[str, str] = defaultdict(str)
        for each in self.repairs.found:
            name = in_their_words(self.assignment, f"`{each.function}`")
            heading = f"An edit after which {name} passes every test"
            diff = textwrap.indent(each.diff, "  ")
            added[each.author.id] += f"\n{heading}\n{'-' * len(heading)}\n{diff}\n"
        for name, id in {mark.feedback: mark.entry.id for mark in marks}.items():
            if id in added:
                text = (self.out / name).read_text(encoding="utf-8")
                write_atomically(self.out / name, text + legible(added[id]))

    def summary(self, is_shared: bool) -> list[str]:
        if not self.repairs:
            return ["No failing function could be searched for a repair."] * bool(self.seconds)
        searched = count(len(self.repairs.searched), "failing function")
        cached = f" ({self.reused} from the cache)" * bool(self.reused)
        line = f"Repairs: {len(self.repairs.found)} of {searched}{cached}."
        if self.repairs.found:
            where = ", and in the students' feedback" if is_shared else ", for staff only"
            line += f" The diffs are in {self.out / REPAIRS}{where}."
        return [line]

    def _results(self, mark: Mark) -> Results:
        return read_results(self.out / mark.entry.id / RESULTS)

    def _failing(self, mark: Mark) -> list[str]:
        if mark.status != GRADED:
            return []
        results = self._results(mark)
        return [name for name in self.assignment.functions if not why_not_to_search(results, name)]

    def _seed_name(self, entry: Entry) -> str:
        return entry.seed_name if self.assignment.settings.cases.per_student else ""

    def _cached(self, key: str) -> Found | None:
        found: Found | None = None if self.fresh and self.seconds else self._cache.get(key)
        if not isinstance(found, dict) or found.keys() != Found.__annotations__.keys():
            return None
        return None if 0 < found["cut_short_at"] < self.seconds else found

    def _search(
        self, waiting: dict[str, tuple[Mark, str]], show: Callable[[int, int], None]
    ) -> dict[str, Found]:
        known: dict[str, Found] = {}
        if not waiting:
            return known
        show(0, len(waiting))
        gradings = _SPARE_GRADINGS * self.assignment.settings.limits.total_seconds
        seconds = self.seconds + gradings + _SPARE_SECONDS
        finished = self.workers.run(repair_job, self._jobs(waiting), seconds)
        for done, (job, found) in enumerate(finished, 1):
            if isinstance(found, Failed):
                cause = found.reason.strip().rpartition("\n")[2][:200].rstrip(".")
                self.warnings.append(
                    f"The search for a repair of `{job.function}` in {waiting[job.key][0].entry.id}"
                    f" failed: {cause}. No mark is affected, and --repair will try it again."
                )
            else:
                known[job.key] = found
                self._cache.put(job.key, found)
            show(done, len(waiting))
        return known

    def _jobs(self, waiting: dict[str, tuple[Mark, str]]) -> Iterator[Job]:
        packed, private = self.workers.assignment, self.workers.private
        for key, (mark, function) in waiting.items():
            upload, seed = _same_upload(mark), self._seed_name(mark.entry)
            results = self._results(mark)
            yield Job(key, packed, upload, seed, private, function, results, self.seconds)

    def _write_diffs(self) -> None:
        """Apart from the submissions' folders, which may be handed back whole."""
        folder = self.out / REPAIRS
        for stale in list(folder.glob("*/*.diff")):
            stale.unlink()
        for empty in [*folder.glob("*/"), folder]:
            with contextlib.suppress(OSError):
                empty.rmdir()
        for each in self.repairs.found:
            (folder / each.author.id).mkdir(parents=True, exist_ok=True)
            write_atomically(folder / each.author.id / f"{each.function}.diff", f"{each.diff}\n")


def _same_upload(mark: Mark) -> Upload:
    with contextlib.suppress(Unreadable):
        if (upload := mark.entry.upload()).digest == mark.upload:
            return upload
    raise UsageError(f"{mark.entry.id} changed during the run; run this again to resume")
