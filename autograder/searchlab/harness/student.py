"""A student's file, as the grader sees it: something to call, which may fail in any way."""

from __future__ import annotations

import re
import signal
import time
import zlib
from collections import Counter
from pathlib import Path
from typing import Any

from searchlab.harness import plain
from searchlab.harness.process import BadMessage, Launcher, WorkerGone, WorkerProcess
from searchlab.harness.runs import Call, Cause, Fault, Limits, Oracle, Run, Step
from searchlab.harness.source import OwnFiles, source_line

# A function is not called again after this many slow calls in a row, or twice as many in all.
PATIENCE = 3
# Limits count CPU time. The wall clock only catches code that sleeps or blocks.
WALL_FACTOR, WALL_MARGIN = 2.5, 1.5
START_SECONDS = 60
# The worker can be trusted after these, so it need not be replaced.
_HARMLESS = (Cause.MISSING, Cause.UNWRITTEN, Cause.EXCEPTION, Cause.RECURSION, Cause.NODES)
_FRAME = re.compile(r'File "(.+)", line (\d+) in')


class WorkerDidNotStart(Exception):
    """A fault of the machine or the grader, before any of the student's code has run."""


class Student:
    """Runs the functions of one file in a worker, which is replaced whenever it is harmed."""

    def __init__(
        self, path: Path, limits: Limits, launcher: Launcher, deadline: float = float("inf")
    ) -> None:
        self.path = path.resolve()
        self.limits = limits
        self.launcher = launcher
        self.deadline = deadline
        # Top-level statements that failed, by line. They are skipped from then on.
        self.load_problems: dict[int, str] = {}
        self.unloadable: Fault | None = None
        self._worker: WorkerProcess | None = None
        self._loaded_for: str | None = None
        self._line = 0
        self._load_deaths = 0
        self._slow_in_a_row: Counter[str] = Counter()
        self._slow_in_all: Counter[str] = Counter()
        self._last_slow: dict[str, Fault] = {}

    def __enter__(self) -> Student:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends the worker, and with it all that the student's code remembers."""
        if self._worker:
            self._worker.close()
        self._worker = self._loaded_for = None

    def run(self, call: Call, oracle: Oracle | None = None) -> Run:
        name = call.function
        if self._slow_in_a_row[name] >= PATIENCE or self._slow_in_all[name] >= 2 * PATIENCE:
            message = f"`{name}` was too slow on earlier cases, so it was not run again."
            return Run(fault=self._last_slow[name]._replace(cause=Cause.NOT_RUN, message=message))
        if time.monotonic() > self.deadline:
            message = "Grading ran out of time before this test, because earlier ones were slow."
            return Run(fault=Fault(Cause.NOT_RUN, message))
        # Each function starts from a newly loaded file, so that one cannot spoil another.
        while not self.unloadable and (call.fresh or self._loaded_for != name):
            if self._load():
                self._loaded_for = name
                break
        if self.unloadable:
            return Run(fault=self.unloadable)

        seconds = self.limits.call_seconds * call.time_factor
        payload = plain.encode(call.payload)
        # The same case seeds `random` in the same way, so that a failure can be replayed.
        request = ["call", name, call.driver, payload, seconds, zlib.crc32(repr(payload).encode())]
        run = self._exchange(request, seconds, oracle, int(self.limits.nodes * call.node_factor))
        if run.fault and run.fault.cause in (Cause.SLOW, Cause.MEMORY):
            self._slow_in_a_row[name] += 1
            self._slow_in_all[name] += 1
            self._last_slow[name] = run.fault
        else:
            self._slow_in_a_row[name] = 0
        return run

    def _start(self) -> None:
        settings = {"path": str(self.path), "memory_mb": self.limits.memory_mb}
        worker = WorkerProcess(self.launcher, settings)
        worker.deadline = time.monotonic() + START_SECONDS
        try:
            worker.receive()
        except (WorkerGone, BadMessage) as error:
            raise WorkerDidNotStart(f"the worker did not start: {worker.close()[1]}") from error
        self._worker = worker

    def _load(self) -> bool:
        if self._worker is None:
            self._start()
        self._line = 0
        seconds = self.limits.load_seconds
        run = self._exchange(["load", list(self.load_problems), seconds], seconds, None, 0)
        if run.fault is None:
            for problem in run.value if type(run.value) is list else []:
                if type(problem) is list and [type(part) for part in problem] == [int, str]:
                    self.load_problems[problem[0]] = problem[1][:600]
            return True
        self._load_deaths += 1
        if run.fault.cause is Cause.UNLOADABLE or not self._line or self._load_deaths > PATIENCE:
            self.unloadable = run.fault._replace(cause=Cause.UNLOADABLE)
        else:
            self.load_problems[self._line] = run.fault.message
        return False

    def _exchange(
        self, request: list[Any], seconds: float, oracle: Oracle | None, nodes: int
    ) -> Run:
        """Sends one request, and answers the worker's questions until it has a result."""
        worker = self._worker
        assert worker
        run = Run()
        worker.core.before_call(takes_turns=oracle is not None)
        worker.deadline = time.monotonic() + WALL_FACTOR * seconds + WALL_MARGIN
        try:
            worker.send(request)
            self._converse(worker, run, oracle, nodes)
        except BadMessage:
            message = "Your code wrote into the channel that the grader uses to talk to it."
            run.fault = Fault(Cause.PROTOCOL, message)
        except WorkerGone:
            self._worker = None
            run.fault = self._explain_death(*worker.close(), worker.overdue, seconds)
        worker.deadline = float("inf")
        if run.fault and run.fault.cause not in _HARMLESS:
            self.close()
        if len(run.steps) > nodes:
            message = f"It looked at more than {nodes:,} nodes, and had still not finished."
            run.fault = Fault(Cause.NODES, message, run.steps[-1].where)
        if run.fault:
            run.fault = run.fault._replace(source=source_line(self.path.parent, run.fault.where))
        return run

    def _converse(self, worker: WorkerProcess, run: Run, oracle: Oracle | None, nodes: int) -> None:
        steps = run.steps
        while True:
            kind, *parts = worker.receive()
            try:
                if kind == "ask" and oracle and len(steps) <= nodes:
                    question, subject, where = parts
                    answer = oracle(question, subject)
                    steps.append(Step(question, subject, _text(where, 200)))
                    worker.send([answer] if len(steps) <= nodes else [])
                elif kind == "line":
                    self._line = int(parts[0])
                elif kind == "done":
                    run.value, run.printed = plain.decode(parts[0]), _text(parts[1], 2500)
                    return
                elif kind == "fault":
                    cause, message, where, printed = parts
                    run.fault = Fault(Cause(cause), _text(message, 600), _text(where, 200))
                    run.printed = _text(printed, 2500)
                    return
                else:
                    raise BadMessage
            except (LookupError, TypeError, ValueError, OverflowError) as error:
                raise BadMessage from error

    def _explain_death(self, status: int, log: str, overdue: bool, seconds: float) -> Fault:
        names = OwnFiles(self.path.parent)
        own = [f"{names[file]}:{line}" for file, line in _FRAME.findall(log) if names[file]]
        where = own[0] if own else ""
        if overdue or log.startswith("Timeout") or -status == getattr(signal, "SIGPROF", None):
            return Fault(Cause.SLOW, f"It did not finish within {seconds:g} seconds.", where)
        if len(own) > 40:
            return Fault(Cause.EXIT, "It recursed until Python's stack overflowed.", where)
        if "Segmentation fault" in log:
            return Fault(Cause.EXIT, "It crashed Python with a segmentation fault.", where)
        return Fault(Cause.EXIT, f"It ended the Python process (status {status}).", where)


def _text(value: object, length: int) -> str:
    if type(value) is not str:
        raise BadMessage
    return value[:length]
