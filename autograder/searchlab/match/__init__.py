"""The clock that an agent is given. `python -m searchlab.match --help` shows how to play."""

from __future__ import annotations

from searchlab.harness.cpu_time import Stopwatch


class Clock:
    """Counts down one move's CPU time. Waiting for a busy computer costs nothing."""

    def __init__(self, seconds: float) -> None:
        self._seconds, self._used = seconds, Stopwatch().at_most
        # What `remaining` last returned, which helps to explain an overrun.
        self.last_reading: float | None = None

    def remaining(self) -> float:
        """The CPU seconds left for this move. It is negative once they have run out."""
        self.last_reading = left = self._seconds - self._used()
        return left
