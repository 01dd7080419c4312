"""Lets `multiprocessing.pool.ThreadPool` work in a worker, which may not use /dev/shm.

That pool starts only threads, but takes one lock of the kind that processes share.
"""

from __future__ import annotations

import contextlib
import threading
from typing import Any


class _Lock:
    """What `multiprocessing` needs of a `SemLock`, within one process."""

    SEM_VALUE_MAX = 2**31 - 1
    handle, name = 0, None

    def __init__(self, kind: int, value: int, most: int, *_: Any) -> None:
        self.kind, self.maxvalue = kind, most
        self._lock = threading.Semaphore(value) if kind else threading.RLock()

    def acquire(self, block: bool = True, timeout: float | None = None) -> bool:
        return self._lock.acquire(block) if timeout is None else self._lock.acquire(block, timeout)

    def release(self) -> None:
        self._lock.release()

    def __enter__(self) -> bool:
        return self.acquire()

    def __exit__(self, *_: object) -> None:
        self.release()


def keep_in_process() -> None:
    with contextlib.suppress(ImportError):
        vars(__import__("_multiprocessing"))["SemLock"] = _Lock
