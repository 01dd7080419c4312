"""What Linux says of a process from outside. On other systems, nothing is known."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Iterator
from pathlib import Path

HAS_PROC = sys.platform == "linux" and os.path.exists("/proc/self/stat")
# Places in /proc/PID/stat, counted from the one after the name.
_STATE, _SESSION, _OWN_TIMES, _CHILD_TIMES = 0, 3, slice(11, 13), slice(13, 15)


def _read(path: str) -> bytes:
    if not HAS_PROC:  # Under wine there is one, but it knows processes by other numbers.
        return b""
    try:
        with open(path, "rb", buffering=0) as file:
            return file.read(4096)
    except OSError:
        return b""


def _stat(task: int | str) -> list[bytes]:
    return _read(f"/proc/{task}/stat").rpartition(b")")[2].split()


def cpu_clock(pid: int) -> float | None:
    """The CPU seconds of all the threads of a process, to the nanosecond."""
    try:
        return time.clock_gettime(~pid << 3 | 2) if HAS_PROC else None  # As clock_getcpuclockid.
    except OSError:
        return None


def children_seconds(pid: int, strays: list[int]) -> float:
    """The CPU seconds of the children that a process has waited for, and of those still alive."""
    ticks = _stat(pid)[_CHILD_TIMES]
    for fields in map(_stat, strays):
        ticks += fields[_OWN_TIMES] + fields[_CHILD_TIMES]
    return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK") if ticks else 0.0


def wants_cpu(pid: int, thread: int | None = None) -> bool:
    """Whether a thread is running, or is kept waiting by the scheduler, a quota or the disk."""
    try:
        threads = [str(thread)] if thread else os.listdir(f"/proc/{pid}/task")
    except OSError:
        return False
    return any(_stat(f"{pid}/task/{each}")[:1] in ([b"R"], [b"D"]) for each in threads)


def is_stopped(pid: int) -> bool:
    return _stat(pid)[:1] == [b"T"]


def megabytes(pid: int, resident: bool = False) -> float:
    """The address space of the process, or the part of it that is really in use."""
    pages = _read(f"/proc/{pid}/statm").split()
    return int(pages[resident]) * os.sysconf("SC_PAGE_SIZE") / 2**20 if pages else 0.0


def bytes_stored(pid: int) -> int:
    """How much the process has written to disks."""
    return int(_read(f"/proc/{pid}/io").partition(b"\nwrite_bytes:")[2].partition(b"\n")[0] or 0)


def living() -> Iterator[tuple[int, int, int]]:
    """The id, session and user of every process."""
    for name in filter(str.isdigit, os.listdir("/proc") if HAS_PROC else ()):
        fields = _stat(name)
        try:
            if fields and fields[_STATE] != b"Z":
                yield int(name), int(fields[_SESSION]), os.stat(f"/proc/{name}").st_uid
        except OSError:
            continue


def works_in(pid: int, folder: Path) -> bool:
    try:
        return os.readlink(f"/proc/{pid}/cwd") == str(folder)
    except OSError:
        return False
