"""Runs jobs on this machine's cores or on a Dask cluster, and runs lost ones again."""

from __future__ import annotations

import pickle
import platform
import queue
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, Protocol, TypeVar

from branchmark.batch.lanes import Failed, Lanes
from branchmark.batch.parcels import PackedAssignment
from branchmark.errors import BranchmarkError, UsageError

__all__ = ["Failed", "Workers"]

Job = TypeVar("Job")
Result = TypeVar("Result")

TRIES = 3

# In a lane: the assignments for which this host has been found to protect files.
_probed: set[str] = set()


class Backend(Protocol):
    def capacity(self) -> int:
        """How many jobs can run at once. It is asked every second, and may raise."""

    def submit(self, request: bytes, seconds: float) -> Any:
        """A future, which has `add_done_callback`."""

    def reply(self, future: Any) -> bytes: ...

    def close(self) -> None: ...


class _ThisMachine:
    def __init__(self, jobs: int) -> None:
        self._jobs, self._lanes, self._threads = jobs, Lanes(), ThreadPoolExecutor(jobs)

    def capacity(self) -> int:
        return self._jobs

    def submit(self, request: bytes, seconds: float) -> Future[bytes]:
        return self._threads.submit(self._lanes.run, request, seconds)

    def reply(self, future: Future[bytes]) -> bytes:
        return future.result()

    def close(self) -> None:
        self._lanes.close()
        self._threads.shutdown(cancel_futures=True)


@dataclass(frozen=True)
class Workers:
    """Where jobs run: in `jobs` processes here, or on the cluster at `scheduler`."""

    assignment: PackedAssignment
    jobs: int = 1
    scheduler: str | None = None
    # Run submissions even on a host that cannot keep them away from the instructor's files.
    unprotected: bool = False
    # What a submission must not read, beside the course. Give absolute paths.
    private: tuple[Path, ...] = ()

    def run(
        self, function: Callable[[Job], Result], jobs: Iterable[Job], seconds: float = 86_400
    ) -> Iterator[tuple[Job, Result | Failed]]:
        """Yields each job with `function(job)` as it finishes, within `seconds` of wall time.

        Both must pickle, and may rely on no file of the caller's. `jobs` is read only a little
        ahead. A BranchmarkError in a job ends the run; any other trouble gives a `Failed`.
        """
        waiting = iter(jobs)
        finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
        running: dict[Any, tuple[Job, int]] = {}

        def start(job: Job, tries: int) -> None:
            request = pickle.dumps(partial(self._guarded, function, job))
            future = backend.submit(request, seconds)
            running[future] = job, tries
            future.add_done_callback(finished.put)

        with closing(self._open()) as backend:
            while True:
                room = 2 * backend.capacity() - len(running)
                for _, job in zip(range(room), waiting):
                    start(job, 1)
                if not running:
                    return
                try:
                    future = finished.get(timeout=1)
                except queue.Empty:
                    continue
                job, tries = running.pop(future)
                outcome = pickle.loads(backend.reply(future))
                if isinstance(outcome, BranchmarkError):
                    raise outcome
                if isinstance(outcome, Failed) and outcome.lost and tries < TRIES:
                    start(job, tries + 1)
                else:
                    yield job, outcome

    def _open(self) -> Backend:
        if self.scheduler is None:
            return _ThisMachine(self.jobs)
        from branchmark.batch.cluster import Cluster

        return Cluster(self.scheduler)

    def _guarded(self, function: Callable[[Job], Result], job: Job) -> Result:
        """Runs in the lane, because it is that host which matters."""
        if not self.unprotected and self.assignment.digest not in _probed:
            from branchmark.sandbox import probe

            private = [*self.assignment.originals, *self.private]
            found = probe(self.assignment.unpack(), private)
            if not found.protects_files:
                raise UsageError(
                    f"{platform.node() or 'this host'} cannot protect your files."
                    f" {found.warning()} To accept that risk, add --unprotected"
                )
            _probed.add(self.assignment.digest)
        return function(job)
