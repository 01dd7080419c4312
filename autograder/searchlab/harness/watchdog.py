"""Ends a call that sleeps, blocks, fills the disk or has switched off its own CPU timer.

A call is charged for its CPU time, and for the ticks at which it is found asleep while the grader
is waiting for it. So a busy machine, a CPU quota and the grader's own work cost it nothing.
"""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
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


@dataclass
class Allowance:
    """One call's time. `deadline` is the whole run's."""

    seconds: float
    deadline: float
    cpu_before: float
    asleep: float = 0.0
    started: float = field(default_factory=time.monotonic)
    thread: int = field(default_factory=threading.get_native_id)


class Watchdog:
    def __init__(self, pid: int, folder: Path, end: Callable[[], None]) -> None:
        self.breach: Breach | None = None
        # Goes up as the grader starts and stops waiting for the worker, so it is odd meanwhile.
        self.turns = 0
        self._pid, self._folder, self._end = pid, folder, end
        self._allowance: Allowance | None = None
        self._cpu = 0.0
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._watch, daemon=True)
        self._thread.start()

    def cpu_seconds(self) -> float:
        self._cpu = usage.cpu_clock(self._pid) or self._cpu
        return self._cpu

    def begin(self, seconds: float, deadline: float) -> None:
        self._allowance = Allowance(seconds, deadline, self.cpu_seconds())

    def finish(self) -> float:
        """The seconds that the call is charged."""
        allowance, self._allowance = self._allowance, None
        if allowance is None:
            return 0.0
        if not usage.HAS_PROC:
            self._cpu += time.monotonic() - allowance.started
            allowance.asleep = 0.0
        return self._charged(allowance)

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
        if allowance is None:
            return None
        if self._is_asleep(allowance):
            allowance.asleep += TICK
        now = time.monotonic()
        if self._charged(allowance) > FACTOR * allowance.seconds + MARGIN:
            return Breach.TIME
        if now > allowance.deadline:
            return Breach.DEADLINE
        if now > allowance.started + STARVED_FACTOR * allowance.seconds + STARVED_MARGIN:
            return Breach.STARVED
        return None

    def _is_asleep(self, allowance: Allowance) -> bool:
        turns = self.turns
        if turns % 2 == 0 or usage.wants_cpu(self._pid):
            return False
        # The worker may be waiting for a grader that has been woken, but has not yet had the CPU.
        return not usage.wants_cpu(os.getpid(), allowance.thread) and self.turns == turns
