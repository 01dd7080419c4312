"""Keeps the grader and its worker on one core while they take turns.

Only one of them runs at a time, and waking the other on an idle core costs more than the message.
"""

from __future__ import annotations

import contextlib
import os
import sys

# They are let go for one call in so many, so that the scheduler can move them off a busy core.
_CALLS_PER_STAY = 64


class SharedCore:
    def __init__(self, worker_pid: int) -> None:
        self._worker_pid = worker_pid
        self._calls = 0
        self._all_cores: set[int] | None = None

    def before_call(self, takes_turns: bool) -> None:
        self._calls += 1
        if not takes_turns or self._calls % _CALLS_PER_STAY == 0:
            self.release()
        elif self._all_cores is None and sys.platform == "linux":
            self._all_cores = os.sched_getaffinity(0)
            with contextlib.suppress(OSError, IndexError), open("/proc/thread-self/stat") as stat:
                self._allow({int(stat.read().rpartition(")")[2].split()[36])})

    def release(self) -> None:
        if self._all_cores:
            self._allow(self._all_cores)
        self._all_cores = None

    def _allow(self, cores: set[int]) -> None:
        try:
            os.sched_setaffinity(self._worker_pid, cores)
        except OSError:  # It has ended, or belongs to another user.
            cores = self._all_cores or cores
        with contextlib.suppress(OSError):
            os.sched_setaffinity(0, cores)
