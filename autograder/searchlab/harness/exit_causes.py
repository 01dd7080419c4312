"""Works out why a worker died, from its exit status and the stack that it logged."""

from __future__ import annotations

import re
import signal
from pathlib import Path

from searchlab.harness import scratch
from searchlab.harness.own_files import OwnFiles
from searchlab.harness.runs import Cause, Fault
from searchlab.harness.slow_functions import OUT_OF_TIME
from searchlab.harness.watchdog import Breach

_FRAME = re.compile(r'File "(.+)", line (\d+) in')
# Python logs a hundred frames at most.
_OVERFLOW_FRAMES = 40


def explain_death(
    folder: Path, status: int, log: str, breach: Breach | None, seconds: float
) -> Fault:
    names = OwnFiles(folder)
    frames = [(names[_unescape(file)], line) for file, line in _FRAME.findall(log)]
    own = [f"{name}:{line}"[-200:] for name, line in frames if name]
    where = own[0] if own else ""
    if breach is Breach.DEADLINE:
        return OUT_OF_TIME
    if breach is Breach.MEMORY:
        return Fault(Cause.MEMORY, "It used more memory than it may.", where, fatal=True)
    if breach is Breach.DISK:
        message = f"It wrote more than {scratch.MAX_BYTES >> 20} MB of files, or too many files."
        return Fault(Cause.EXIT, message, where, fatal=True)
    if breach or log.startswith("Timeout") or -status == getattr(signal, "SIGPROF", None):
        return Fault(Cause.SLOW, f"It did not finish within {seconds:g} seconds.", where)
    if len(own) > _OVERFLOW_FRAMES:
        message = "It recursed until Python's stack overflowed."
        # The last frame may have overflowed on entry, before it reached the call that repeats.
        return Fault(Cause.RECURSION, message, max(own, key=own.count), fatal=True)
    if "Segmentation fault" in log:
        return Fault(Cause.EXIT, "It crashed Python with a segmentation fault.", where)
    if -status == getattr(signal, "SIGKILL", None):
        message = "The system ended it, most likely for want of memory."
        return Fault(Cause.MEMORY, message, fatal=True)
    return Fault(Cause.EXIT, f"It ended the Python process (status {status}).", where)


def _unescape(path: str) -> str:
    """Python logs a path in ASCII."""
    escape = r"\\(?:x[0-9a-f]{2}|u[0-9a-f]{4}|U000[0-9a-f]{5})"
    return re.sub(escape, lambda found: chr(int(found[0][2:], 16)), path)
