"""Under root, each submission runs as a user of its own, which exists only as a number."""

from __future__ import annotations

import contextlib
import os
import random
import socket
import stat
import sys
from collections.abc import Iterator
from pathlib import Path

from searchlab.harness import scratch, usage

# Ranges that distributions leave unassigned. A container may have only the second.
_RANGES = (range(1_900_000_000, 2_000_000_000), range(60_600, 61_100))
SHARED_FOLDERS = (Path("/tmp"), Path("/var/tmp"), Path("/dev/shm"))


def can_switch(stdlib: str = os.path.dirname(os.__file__)) -> bool:
    is_root = sys.platform == "linux" and os.geteuid() == 0
    return is_root and bool(Path(stdlib, "os.py").stat().st_mode & stat.S_IROTH)


def is_open_to_all(folder: Path) -> bool:
    """Whether any user can reach the folder."""
    folder = folder.resolve()
    return all(path.stat().st_mode & stat.S_IXOTH for path in (folder, *folder.parents))


@contextlib.contextmanager
def lease_user() -> Iterator[int | None]:
    """An id that no process has, and that no other grader can take meanwhile."""
    usable = next(filter(_is_mapped, _RANGES), None)
    with socket.socket(socket.AF_UNIX) as claim:
        for user in (random.SystemRandom().choice(usable) for _ in range(50)) if usable else ():
            with contextlib.suppress(OSError):
                if not _is_taken(user):
                    # The kernel frees this name when the grader ends, however it ends.
                    claim.bind(f"\0branchmark-user-{user}")
                    break
        else:
            user = 0
        yield user or None


def remove_leavings(user: int) -> None:
    """Removes what the user left in the folders that anyone may write to."""
    for folder in SHARED_FOLDERS:
        with contextlib.suppress(OSError), os.scandir(folder) as entries:
            for entry in entries:
                with contextlib.suppress(OSError):
                    if entry.stat(follow_symlinks=False).st_uid != user:
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        scratch.remove(Path(entry.path))
                    else:
                        os.unlink(entry.path)


def _is_taken(user: int) -> bool:
    import pwd

    with contextlib.suppress(KeyError):
        return bool(pwd.getpwuid(user))
    return any(owner == user for _, _, owner in usage.living())


def _is_mapped(ids: range) -> bool:
    try:
        lines = Path("/proc/self/uid_map").read_text().splitlines()
    except OSError:
        return True
    spans = [[int(number) for number in line.split()] for line in lines]
    return any(first <= ids.start and ids.stop <= first + count for first, _, count in spans)
