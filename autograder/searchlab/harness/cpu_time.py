"""A process's own CPU time, also on Windows, which counts it in steps and has no timer for it."""

from __future__ import annotations

import faulthandler
import os
import sys
import threading
from time import perf_counter, process_time, sleep, thread_time

STEP = 1 / 64 if sys.platform == "win32" else 0.0
_LOOK_SECONDS = 0.05
_exit = os._exit


def _now() -> float:
    # While a CPU limit is set, Linux moves the process's clock in ticks, unless a thread's is read.
    thread_time()
    return process_time()


class Stopwatch:
    """Between steps it goes by the wall clock, which is exact unless the computer is busy."""

    def __init__(self) -> None:
        self._cpu, self._wall = _now(), perf_counter()

    def at_most(self) -> float:
        """The seconds used so far. Code that stops by this is in time by `charged`."""
        used = _now() - self._cpu
        return min(used + STEP, perf_counter() - self._wall) if STEP else used

    def charged(self) -> float:
        used = _now() - self._cpu
        return min(used, perf_counter() - self._wall) if STEP else used


class Timer:
    """Stands in for `setitimer`: once time is up, it logs every stack and ends the process.

    A call that sleeps is ended after `patience` times as long. That is counted in looks, and not
    by the wall clock, so a computer that is suspended costs the call nothing.
    """

    def __init__(self, log: int, patience: float, margin: float) -> None:
        self._log, self._patience, self._margin = log, patience, margin
        self._limit: tuple[float, Stopwatch] | None = None
        threading.Thread(target=self._watch, daemon=True).start()

    def set(self, seconds: float) -> None:
        """0 stops it."""
        self._limit = (seconds, Stopwatch()) if seconds else None

    def _watch(self) -> None:
        watched, waited = None, 0.0
        while True:
            sleep(_LOOK_SECONDS)
            limit = self._limit
            watched, waited = limit, waited + _LOOK_SECONDS if limit is watched else 0.0
            if limit:
                seconds, watch = limit
                if watch.charged() > seconds or waited > self._patience * seconds + self._margin:
                    os.write(self._log, b"Timeout\n")
                    faulthandler.dump_traceback(self._log)
                    _exit(1)
