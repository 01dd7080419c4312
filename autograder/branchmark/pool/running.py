"""Runs jobs on this machine's cores or on a Dask cluster, and runs lost ones again."""

from __future__ import annotations

import pickle
import queue
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from functools import partial
from typing import Any, Protocol, TypeVar

from branchmark.errors import BranchmarkError
from branchmark.pool.job_processes import Failed, Lanes

Job = TypeVar("Job")
Result = TypeVar("Result")

TRIES = 3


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


def _open(processes: int, scheduler: str | None) -> Backend:
    if scheduler is None:
        return _ThisMachine(processes)
    from branchmark.pool.cluster import Cluster

    return Cluster(scheduler)


def run_jobs(
    function: Callable[[Job], Result],
    jobs: Iterable[Job],
    seconds: float = 86_400,
    processes: int = 1,
    scheduler: str | None = None,
) -> Iterator[tuple[Job, Result | Failed]]:
    """Yields each job with `function(job)` as it finishes, within `seconds` of time awake.

    Both must pickle, and may rely on no file of the caller's. `jobs` is read only a little
    ahead. A BranchmarkError in a job ends the run; any other trouble gives a `Failed`.
    """
    waiting = iter(jobs)
    finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
    running: dict[Any, tuple[Job, int]] = {}

    def start(job: Job, tries: int) -> None:
        request = pickle.dumps(partial(function, job))
        future = backend.submit(request, seconds)
        running[future] = job, tries
        future.add_done_callback(finished.put)

    with closing(_open(processes, scheduler)) as backend:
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
