"""When to stop calling a function, so that it cannot use up the time of the others."""

from __future__ import annotations

from collections import Counter, defaultdict

from searchlab.harness.runs import Cause, Fault

# A function is not called again after this many slow calls in a row, or twice as many in all.
PATIENCE = 3
OUT_OF_TIME = Fault(
    Cause.NOT_RUN, "Grading ran out of time before this test, because earlier ones were slow."
)


class Patience:
    def __init__(self, seconds_per_function: float) -> None:
        self.seconds_per_function = seconds_per_function
        self._seconds: defaultdict[str, float] = defaultdict(float)
        self._in_a_row: Counter[str] = Counter()
        self._in_all: Counter[str] = Counter()
        self._last: dict[str, Fault] = {}

    def charge(self, function: str, seconds: float) -> None:
        self._seconds[function] += seconds

    def note(self, function: str, fault: Fault | None) -> None:
        if fault and (fault.cause in (Cause.SLOW, Cause.MEMORY) or fault.fatal):
            self._in_a_row[function] += 1
            self._in_all[function] += 1
            self._last[function] = fault
        else:
            self._in_a_row[function] = 0

    def refusal(self, function: str) -> Fault | None:
        """Why the function is not to be called again, if it is not."""
        if self._in_a_row[function] >= PATIENCE or self._in_all[function] >= 2 * PATIENCE:
            return _not_again(function, self._last[function])
        if self._seconds[function] > self.seconds_per_function:
            if function in self._last and self._last[function].cause is not Cause.SLOW:
                return _not_again(function, self._last[function])
            allowed = f"{self.seconds_per_function:.3g} seconds"
            return Fault(Cause.NOT_RUN, f"`{function}` used up its {allowed} on earlier cases.")
        return None


def _not_again(function: str, last: Fault) -> Fault:
    failed = _FAILED.get(last.cause, "was stopped")
    message = f"`{function}` {failed} on earlier cases, so it was not run again."
    cause = Cause.NOT_RUN if last.cause in (Cause.SLOW, Cause.NOT_RUN) else Cause.GIVEN_UP
    return last._replace(cause=cause, message=message)


_FAILED = {
    Cause.SLOW: "was too slow",
    Cause.MEMORY: "ran out of memory",
    Cause.RECURSION: "recursed without end",
}
