"""Ends a call that sleeps, blocks, fills the disk or the memory, or has stopped its own timer.

A call is charged for its CPU time, and for the ticks at which it is found asleep while the grader
is waiting for it. So a busy machine, a CPU quota and the grader's own work cost it nothing. Ticks
are counted, and not read off a clock, so neither does a machine that is suspended.
"""

from __future__ import annotations

import contextlib
import os
import signal
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from math import inf
from pathlib import Path

from searchlab.harness import scratch, usage

TICK = 0.1
# The worker's own timer comes first. Where only the wall clock is known, more room is given.
FACTOR, MARGIN = (1.25, 0.5) if usage.HAS_PROC else (2.5, 1.5)
# A call that has not had its CPU time after this long is on a machine too busy to grade on.
STARVED_FACTOR, STARVED_MARGIN = 30, 60
# Covers files that are not in the scratch folder. It is larger, since rewriting a file counts too.
_MOST_WRITTEN = 8 * scratch.MAX_BYTES


class Breach(Enum):
    TIME = auto()
    DEADLINE = auto()
    DISK = auto()
    STARVED = auto()
    MEMORY = auto()


@dataclass
class Allowance:
    """One call's time. `deadline`, and the seconds that are `left`, are the whole run's."""

    seconds: float
    deadline: float
    cpu_before: float
    asleep: float = 0.0
    started: float = field(default_factory=time.monotonic)
    thread: int = field(default_factory=threading.get_native_id)
    left: float = inf
    waited: float = 0.0
    # The CPU time that the worker says it used, which counts only where it cannot be measured.
    reported: float | None = None


class Watchdog:
    def __init__(
        self, pid: int, folder: Path, end: Callable[[], None], memory_mb: float = inf
    ) -> None:
        self.breach: Breach | None = None
        # Goes up as the grader starts and stops waiting for the worker, so it is odd meanwhile.
        self.turns = 0
        self._pid, self._folder, self._end, self._memory_mb = pid, folder, end, memory_mb
        self._allowance: Allowance | None = None
        self._cpu = 0.0
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)
        self._thread.start()

    def cpu_seconds(self) -> float:
        self._cpu = usage.cpu_clock(self._pid) or self._cpu
        return self._cpu

    def begin(self, seconds: float, deadline: float, left: float = inf) -> None:
        self._allowance = Allowance(seconds, deadline, self.cpu_seconds(), left=left)

    def report(self, seconds: float) -> None:
        if self._allowance and 0 <= seconds < inf:
            self._allowance.reported = seconds

    def finish(self) -> float:
        """The seconds that the call is charged."""
        allowance, self._allowance = self._allowance, None
        if allowance is None:
            return 0.0
        if usage.HAS_PROC:
            return self._charged(allowance)
        used = allowance.asleep if allowance.reported is None else allowance.reported
        self._cpu += used
        return max(used, allowance.asleep / FACTOR)

    def stop(self) -> None:
        self._stopped.set()
        self._thread.join()

    def _charged(self, allowance: Allowance) -> float:
        return self.cpu_seconds() - allowance.cpu_before + allowance.asleep

    def _watch(self) -> None:
        while not self.breach and not self._stopped.wait(TICK):
            self.breach = self._inspect(self._allowance)
        if self.breach:
            self._end()

    def _inspect(self, allowance: Allowance | None) -> Breach | None:
        if scratch.is_overfull(self._folder) or usage.bytes_stored(self._pid) > _MOST_WRITTEN:
            return Breach.DISK
        if usage.megabytes(self._pid, resident=True) > self._memory_mb:
            return Breach.MEMORY
        if allowance is None:
            return None
        allowance.waited += TICK
        if self._is_asleep(allowance):
            allowance.asleep += TICK
            # A worker that was suspended with the grader may not have been resumed with it.
            if usage.is_stopped(self._pid):
                with contextlib.suppress(OSError):
                    os.kill(self._pid, signal.SIGCONT)
        charged = self._charged(allowance)
        if charged > FACTOR * allowance.seconds + MARGIN:
            return Breach.TIME
        if charged > allowance.left or time.monotonic() > allowance.deadline:
            return Breach.DEADLINE
        if allowance.waited > STARVED_FACTOR * allowance.seconds + STARVED_MARGIN:
            return Breach.STARVED
        return None

    def _is_asleep(self, allowance: Allowance) -> bool:
        turns, cpu = self.turns, self.cpu_seconds()
        # Threads that take turns can each be found asleep, one after the other.
        if turns % 2 == 0 or usage.wants_cpu(self._pid) or self.cpu_seconds() != cpu:
            return False
        # The worker may be waiting for a grader that has been woken, but has not yet had the CPU.
        return not usage.wants_cpu(os.getpid(), allowance.thread) and self.turns == turns
