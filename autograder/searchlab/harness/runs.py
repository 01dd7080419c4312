"""A call of a student's function, and the record of how it went."""

from __future__ import annotations

import zlib
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum
from typing import Any, NamedTuple, Protocol, TypeAlias

from searchlab.harness import plain

# Answers a driver's question, such as ("read", 7), with JSON data. It runs in the grader, and
# raises LookupError, TypeError or ValueError to refuse one. The asking code gets a ValueError.
Oracle: TypeAlias = Callable[[str, Any], Any]


@dataclass(frozen=True)
class Limits:
    """What one call, and the loading of the file, may use."""

    call_seconds: float = 2.0
    load_seconds: float = 5.0
    nodes: int = 20_000
    memory_mb: int = 400


class Call(NamedTuple):
    """Asks the worker to run `driver(student's function, payload, ask)`."""

    function: str
    payload: Any
    driver: str = "searchlab.harness.drivers:call_with_arguments"
    # Multiples of the assignment's limits, for a case that is larger than most.
    time_factor: float = 1.0
    node_factor: float = 1.0
    # Load the file again first, for a case whose states an earlier case also used.
    fresh: bool = False
    # For `random`. By default it follows from the payload.
    seed: int | None = None


def refusal(error: Exception) -> str:
    reason = str(error) if type(error) is ValueError else f"{type(error).__name__}: {error}"
    return f"the grader cannot answer that: {reason}"[:500]


def seed_of(call: Call) -> int:
    """The same case seeds `random` in the same way, so that a failure can be replayed."""
    return zlib.crc32(repr(plain.encode(call.payload)).encode()) if call.seed is None else call.seed


class Step(NamedTuple):
    """One question that the student's code asked, and the 'file.py:line' that asked it."""

    kind: str
    subject: Any
    where: str = ""


class Cause(str, Enum):
    """Why a call gave no answer."""

    UNLOADABLE = "unloadable"
    MISSING = "missing"
    UNWRITTEN = "unwritten"
    EXCEPTION = "exception"
    RECURSION = "recursion"
    MEMORY = "memory"
    EXIT = "exit"
    SLOW = "slow"
    NODES = "nodes"
    PROTOCOL = "protocol"
    # For lack of time.
    NOT_RUN = "not_run"
    # Not run, because earlier cases ran out of memory or brought the worker down.
    GIVEN_UP = "given_up"


# These have nothing to do with the case, so showing it would mislead.
BEFORE_ANY_CASE = (Cause.UNLOADABLE, Cause.MISSING, Cause.UNWRITTEN, Cause.NOT_RUN, Cause.GIVEN_UP)


class Fault(NamedTuple):
    cause: Cause
    message: str
    where: str = ""
    source: str = ""
    # It cost the worker its life.
    fatal: bool = False

    @property
    def is_cheap(self) -> bool:
        """Whether meeting it again, on other cases, would take next to no time."""
        return not self.fatal and self.cause in (Cause.EXCEPTION, Cause.RECURSION, Cause.NODES)


@dataclass
class Run:
    """What a call returned, or its fault, with the steps it took and the text it printed."""

    value: Any = None
    fault: Fault | None = None
    steps: list[Step] = field(default_factory=list)
    printed: str = ""


class Runner(Protocol):
    """Something that can run a submission's functions."""

    def run(self, call: Call, oracle: Oracle | None = None) -> Run: ...
