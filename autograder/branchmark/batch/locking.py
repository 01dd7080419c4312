"""Keeps two runs out of one output folder."""

from __future__ import annotations

import errno
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from branchmark.errors import UsageError
from branchmark.pool import cache


@contextmanager
def only_run_in(out: Path) -> Iterator[None]:
    """The system drops the lock when its process ends, so a crash leaves nothing to clear up."""
    path = out / cache.FOLDER / "lock"
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("ab") as file:
        try:
            _lock(file.fileno())
        except OSError as error:
            # Any other error is that of a network drive without locks, which is still usable.
            if error.errno in (errno.EAGAIN, errno.EACCES):
                raise UsageError(
                    f"another run is writing to {out}; wait for it to end, or use another --out"
                ) from error
        yield


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
