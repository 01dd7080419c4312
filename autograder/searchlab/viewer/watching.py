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


class Store(NamedTuple):
    """An entry or a field that a line wrote. An item of a list or a set has no key."""

    holder: str
    key: str
    new: str
    old: str


class Line(NamedTuple):
    """One line that ran, as things stood when it had ended. Values are as `brief` spells them."""

    where: str
    call: int
    tick: int
    # How many steps had been taken, events seen, and lines ended.
    steps: int
    events: int
    place: int
    # Its call's variables before it and after it.
    before: dict[str, str]
    held: dict[str, str]
    stores: list[Store]
    returned: str | None

    @property
    def sets(self) -> dict[str, str]:
        return {name: text for name, text in self.held.items() if self.before.get(name) != text}

    def as_event(self, kind: str) -> Event:
        variables = [f"{name} = {text}" for name, text in self.held.items()]
        return Event(kind, self.steps, self.tick, self.call, self.where, "", "", variables)


class Entry(NamedTuple):
    """How a call began."""

    arguments: dict[str, str]
    steps: int


@dataclass
class Trace:
    events: list[Event] = field(default_factory=list)
    calls: list[Invocation] = field(default_factory=list)
    lines_run: set[str] = field(default_factory=set)
    cut_short: bool = False
    # A case may make several runs. This is the trace of the last.
    runs_before: int = 0
    # For a story that reads lines: those that a long run began with, and each call among them.
    lines: list[Line] = field(default_factory=list)
    entries: dict[int, Entry] = field(default_factory=dict)
    sources: dict[str, str] = field(default_factory=dict)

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
    def __init__(
        self, student: Runner, module: str, endless: bool, boards: str, lines: bool
    ) -> None:
        self._student, self._module, self._endless = student, module, endless
        self._boards, self._lines = boards, lines
        self.trace = Trace(runs_before=-1)

    def run(self, call: Call, oracle: Oracle | None = None) -> Run:
        ticks = MAX_ENDLESS_TICKS if self._endless else MAX_TICKS
        options = {"module": self._module, "asks": bool(oracle), "boards": self._boards}
        traced = wrapped(call, TRACER, max_ticks=ticks, lines=self._lines, **options)
        factor = call.time_factor * (1 if self._endless else SLOWDOWN)
        run = self._student.run(traced._replace(time_factor=factor), oracle)
        report = run.value if isinstance(run.value, dict) else {}
        self.trace = replace(_read(report), runs_before=self.trace.runs_before + 1)
        run.value = report.get("value")
        if "value" not in report:
            run.fault = run.fault or Fault(Cause.EXCEPTION, "")
        return run


def watch(
    check: Check, student: Runner, module: str, case: Case, run: Run, lines: bool = False
) -> Trace:
    """How the code in `module` came to make `run`. Empty if it will not do the same again."""
    cause = run.fault.cause if run.fault else None
    endless = cause in (Cause.SLOW, Cause.MEMORY, Cause.NODES)
    if cause not in (None, Cause.EXCEPTION, Cause.RECURSION, Cause.EXIT) and not endless:
        return Trace()
    watcher = _Watcher(student, module, endless, find(check.scene).board_reader, lines)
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
        trace = Trace(events, calls, set(map(str, report["lines"])), bool(report["cut_short"]))
        _read_lines(report, texts, trace)
        return trace
    except (LookupError, TypeError, ValueError, OverflowError, AttributeError):
        return Trace()


def _read_lines(report: dict[Any, Any], texts: list[str], trace: Trace) -> None:
    def spelt(values: Any) -> dict[str, str]:
        return {str(name): str(text) for name, text in values.items()}

    calls, held = range(len(trace.calls)), {}
    for call, given, variables, steps in report["arguments"]:
        held[call] = spelt(variables)
        trace.entries[calls[call]] = Entry({name: held[call][name] for name in given}, int(steps))
    for where, call, tick, steps, events, sets, stores, returned in report["changes"]:
        before = held.get(call, {})
        held[call] = before | spelt(sets)
        counts = int(tick), int(steps), int(events), len(trace.lines)
        written = [Store(*map(str, store)) for store in stores]
        value = None if returned is None else str(returned)
        trace.lines.append(
            Line(texts[where], calls[call], *counts, before, held[call], written, value)
        )
    trace.sources = spelt(report["sources"])
