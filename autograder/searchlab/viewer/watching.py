"""Runs a case again under the tracer. What comes back is no more trusted than any answer."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from searchlab.checking.afresh import Afresh as Afresh
from searchlab.checking.base import Case, Check
from searchlab.harness.drivers import find
from searchlab.harness.runs import Call, Cause, Fault, Oracle, Run, Runner, seed_of

TRACER = "searchlab.viewer.tracer:drive"
# Lines to follow: of a run that ends, and of one that would not.
MAX_TICKS, MAX_ENDLESS_TICKS = 1_000_000, 20_000
SLOWDOWN = 12


class Invocation(NamedTuple):
    """One call of a student's function. `caller` indexes `Trace.calls`, and is -1 for none."""

    signature: str
    caller: int
    called_at: str


class Event(NamedTuple):
    kind: str
    # How many steps had been taken, and how many lines run.
    steps: int
    tick: int
    call: int
    where: str
    detail: str
    board: str
    variables: list[str]


@dataclass
class Trace:
    events: list[Event] = field(default_factory=list)
    calls: list[Invocation] = field(default_factory=list)
    lines_run: set[str] = field(default_factory=set)
    cut_short: bool = False
    # A case may make several runs. This is the trace of the last.
    runs_before: int = 0

    def stack(self, call: int) -> list[Invocation]:
        """The calls that were open, outermost first."""
        stack = []
        while call >= 0:
            stack.append(self.calls[call])
            call = stack[-1].caller
        return stack[::-1]


def wrapped(call: Call, driver: str, **options: Any) -> Call:
    """The same call, made through a driver that runs the real one."""
    inner = {"driver": call.driver, "payload": call.payload, "seed": seed_of(call)}
    return call._replace(driver=driver, payload=inner | options)


class _Watcher:
    def __init__(self, student: Runner, module: str, endless: bool, boards: str) -> None:
        self._student, self._module, self._endless = student, module, endless
        self._boards = boards
        self.trace = Trace(runs_before=-1)

    def run(self, call: Call, oracle: Oracle | None = None) -> Run:
        ticks = MAX_ENDLESS_TICKS if self._endless else MAX_TICKS
        options = {"module": self._module, "asks": bool(oracle), "boards": self._boards}
        traced = wrapped(call, TRACER, max_ticks=ticks, **options)
        factor = call.time_factor * (1 if self._endless else SLOWDOWN)
        run = self._student.run(traced._replace(time_factor=factor), oracle)
        report = run.value if isinstance(run.value, dict) else {}
        self.trace = replace(_read(report), runs_before=self.trace.runs_before + 1)
        run.value = report.get("value")
        if "value" not in report:
            run.fault = run.fault or Fault(Cause.EXCEPTION, "")
        return run


def watch(check: Check, student: Runner, module: str, case: Case, run: Run) -> Trace:
    """How the code in `module` came to make `run`. Empty if it will not do the same again."""
    cause = run.fault.cause if run.fault else None
    endless = cause in (Cause.SLOW, Cause.MEMORY, Cause.NODES)
    if cause not in (None, Cause.EXCEPTION, Cause.RECURSION, Cause.EXIT) and not endless:
        return Trace()
    watcher = _Watcher(student, module, endless, find(check.scene).board_reader)
    again = check.run(watcher, case)
    if any(one[:2] != other[:2] for one, other in zip(run.steps, again.steps)):
        return Trace()
    if not (run.fault or again.fault) and check.signature(case, run) != check.signature(
        case, again
    ):
        return Trace()
    return watcher.trace


def _read(report: dict[Any, Any]) -> Trace:
    try:
        texts = [str(text) for text in report["texts"]]
        calls = [
            Invocation(texts[signature], min(int(caller), index - 1), texts[where])
            for index, (signature, caller, where) in enumerate(report["calls"])
        ]
        events = [
            Event(
                str(kind),
                int(steps),
                int(tick),
                range(len(calls))[call],
                texts[where],
                texts[detail],
                texts[board],
                [texts[variable] for variable in variables],
            )
            for kind, steps, tick, call, where, detail, board, variables in report["events"]
        ]
        return Trace(events, calls, set(map(str, report["lines"])), bool(report["cut_short"]))
    except (LookupError, TypeError, ValueError, OverflowError):
        return Trace()
