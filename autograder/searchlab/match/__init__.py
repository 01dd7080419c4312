"""The clock that an agent is given. `python -m searchlab.match --help` shows how to play."""

from __future__ import annotations

from time import process_time, thread_time


def _now() -> float:
    # While a CPU limit is set, Linux moves the process's clock in ticks, unless a thread's is read.
    thread_time()
    return process_time()


class Clock:
    """Counts down one move's CPU time. Waiting for a busy computer costs nothing."""

    def __init__(self, seconds: float) -> None:
        self._deadline = _now() + seconds
        # What `remaining` last returned, which helps to explain an overrun.
        self.last_reading: float | None = None

    def remaining(self) -> float:
        """The CPU seconds left for this move. It is negative once they have run out."""
        self.last_reading = left = self._deadline - _now()
        return left
