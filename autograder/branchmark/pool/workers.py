"""Runs jobs that hold students' code, on hosts that can keep it away from the staff's files."""

from __future__ import annotations

import platform
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from branchmark.errors import UsageError
from branchmark.pool.job_processes import Failed
from branchmark.pool.packing import PackedAssignment
from branchmark.pool.running import Job, Result, run_jobs

__all__ = ["Failed", "Workers"]


# In a lane: the assignments for which this host has been found to protect files.
_probed: set[str] = set()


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
        """As `run_jobs` does."""
        return run_jobs(partial(self._guarded, function), jobs, seconds, self.jobs, self.scheduler)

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
