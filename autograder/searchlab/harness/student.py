"""A student's file, as the grader sees it: something to call, which may fail in any way."""

from __future__ import annotations

import time
from functools import partial
from math import inf
from pathlib import Path
from typing import Any

from searchlab.harness import plain, usage
from searchlab.harness.breakpoints import MOST_NOTED
from searchlab.harness.exit_causes import explain_death
from searchlab.harness.loading import TOP_LEVEL_ADVICE
from searchlab.harness.own_files import source_line
from searchlab.harness.process import (
    MAX_MESSAGE_BYTES,
    BadMessage,
    Launcher,
    WorkerGone,
    WorkerProcess,
)
from searchlab.harness.runs import Call, Cause, Fault, Limits, Oracle, Run, Step, refusal, seed_of
from searchlab.harness.slow_functions import OUT_OF_TIME, PATIENCE, Patience
from searchlab.harness.watchdog import Breach

START_SECONDS = 30
_BYTES_PER_NODE = 200
_MOST_TEXT = 1200
# Code that has used less of the run's time by the deadline was held up by the machine. Gradescope
# gives half a CPU, and the grader needs some of that.
_FAIR_SHARE = 1 / 3
_new_step = partial(tuple.__new__, Step)  # Three times as quick as `Step`.
# The worker can be trusted after these, so it need not be replaced.
_HARMLESS = (
    Cause.MISSING,
    Cause.UNWRITTEN,
    Cause.EXCEPTION,
    Cause.RECURSION,
    Cause.NODES,
    Cause.UNLOADABLE,
)
_MALFORMED = (LookupError, TypeError, ValueError, OverflowError, AttributeError, RecursionError)


class WorkerDidNotStart(Exception):
    """A fault of the machine or the grader, before any of the student's code has run."""


class MachineTooBusy(Exception):
    """The worker got so little of the CPU that nothing can be said of the student's code."""


class Student:
    """Runs the functions of one file in a worker, which is replaced whenever it is harmed.

    `total_seconds` is what all calls may use, with the answers to their questions. `deadline` is a
    reading of `time.monotonic()`, for a host that allows only so long by the wall clock.
    """

    def __init__(
        self,
        path: Path,
        limits: Limits,
        launcher: Launcher,
        deadline: float = inf,
        seconds_per_function: float = inf,
        total_seconds: float = inf,
    ) -> None:
        self.path = path.resolve()
        self.limits = limits
        self.launcher = launcher
        self.deadline = deadline
        self._total_seconds, self._used = total_seconds, 0.0
        # Top-level statements that failed, by line: what happened, and on a line of its own, what
        # to do. They are skipped from then on.
        self.load_problems: dict[int, str] = {}
        # Each 'file.py:line' at which a breakpoint was passed over, and the function being run.
        self.breakpoints: dict[str, str | None] = {}
        self.unloadable: Fault | None = None
        self._worker: WorkerProcess | None = None
        self._loaded_for: str | None = None
        self._line = 0
        self._fatal_lines: list[int] = []
        self._patience = Patience(seconds_per_function)
        self._earlier_cpu = 0.0
        self._sound_drivers: set[str] = set()

    def __enter__(self) -> Student:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Ends the worker, and with it all that the student's code remembers."""
        self._retire()

    def cpu_seconds(self) -> float:
        """All that its workers have used, with their threads and children, seen from outside."""
        return self._earlier_cpu + (self._worker.cpu_seconds() if self._worker else 0.0)

    def pause(self) -> None:
        """Nothing of the student's runs until `resume`, or the next call."""
        if self._worker:
            self._worker.pause()

    def resume(self) -> None:
        if self._worker:
            self._worker.resume()

    def forgive(self) -> None:
        """Lets functions that were too slow be called again."""
        self._patience = Patience(self._patience.seconds_per_function)

    def load(self, function: str, fresh: bool = False) -> Fault | None:
        """Gets ready to call `function`. Returns the fault if the file cannot be loaded."""
        # Each function starts from a newly loaded file, so that one cannot spoil another.
        while not self.unloadable and (fresh or self._loaded_for != function):
            if self._load(function):
                self._loaded_for = function
                break
        return self.unloadable

    def run(self, call: Call, oracle: Oracle | None = None) -> Run:
        name = call.function
        fault = self._patience.refusal(name) or self._lateness()
        if fault := fault or self.load(name, call.fresh):
            return Run(fault=fault)

        seconds = self.limits.call_seconds * call.time_factor
        payload = plain.encode(call.payload)
        request = ["call", name, call.driver, payload, seconds, seed_of(call)]
        nodes = int(self.limits.nodes * call.node_factor)
        run = self._exchange(name, request, seconds, oracle, nodes)
        if run.fault and run.fault.cause in (Cause.EXIT, Cause.EXCEPTION) and not run.fault.where:
            self._rule_out(call)
        self._patience.note(name, run.fault)
        return run

    def _lateness(self) -> Fault | None:
        """Raises if time has run out, but the student's code is not what used it."""
        is_late = time.monotonic() > self.deadline
        if is_late and self._used < _FAIR_SHARE * self._total_seconds < inf:
            raise MachineTooBusy(
                f"grading ran out of time, of which the code had used {self._used:.0f} seconds"
            )
        return OUT_OF_TIME if is_late or self._used > self._total_seconds else None

    def _rule_out(self, call: Call) -> None:
        """Raises if the driver fails even in a worker that holds none of the student's code."""
        if call.driver in self._sound_drivers:
            return
        self._retire()
        self._start()
        request = ["find_driver", call.driver, plain.encode(call.payload)]
        fault = self._exchange(call.function, request, START_SECONDS, None, 0).fault
        self._retire()
        if fault and fault.cause is not Cause.NOT_RUN:
            raise WorkerDidNotStart(
                f"a worker cannot import or start {call.driver}: {fault.message}."
                " A course's own driver, and all that it imports, belongs in public/."
            )
        self._sound_drivers.add(call.driver)

    def _start(self) -> None:
        settings = {"path": str(self.path), "memory_mb": self.limits.memory_mb}
        worker = WorkerProcess(self.launcher, settings)
        worker.watchdog.begin(START_SECONDS, inf)
        try:
            self.launcher.welcome(worker.receive()[1])
        except BaseException as error:
            log = worker.close()[1]
            if isinstance(error, (WorkerGone, BadMessage)):
                raise WorkerDidNotStart(f"the worker did not start: {log}") from error
            raise
        worker.watchdog.finish()
        self._worker = worker

    def _retire(self) -> tuple[int, str]:
        self._earlier_cpu = self.cpu_seconds()
        worker, self._worker, self._loaded_for = self._worker, None, None
        return worker.close() if worker else (0, "")

    def _load(self, function: str) -> bool:
        if self._worker and usage.megabytes(self._worker.process.pid) > self.limits.memory_mb / 4:
            self._retire()
        is_used = self._worker is not None
        if not is_used:
            self._start()
        self._line = 0
        seconds, fatal = self.limits.load_seconds, self._fatal_lines
        # A file that keeps hanging is trying things out, so from there on only definitions run.
        trials_from = fatal[PATIENCE - 1] if len(fatal) >= PATIENCE else 0
        skipped, reasons = list(self.load_problems), list(self.load_problems.values())
        request = ["load", skipped, seconds, trials_from, reasons]
        run = self._exchange(function, request, seconds, None, 0)
        if is_used and (run.fault or run.value):
            self._retire()  # An earlier call may be to blame, so the file gets a clean try.
            return False
        if run.fault is None:
            for problem in run.value[:20] if type(run.value) is list else []:
                if type(problem) is list and [type(part) for part in problem] == [int, str]:
                    self.load_problems[problem[0]] = problem[1][:_MOST_TEXT]
            return True
        if run.fault.cause is Cause.NOT_RUN:
            self.unloadable = run.fault
        elif run.fault.cause is Cause.UNLOADABLE or not self._line or len(fatal) > 2 * PATIENCE:
            self.unloadable = run.fault._replace(cause=Cause.UNLOADABLE)
        else:
            fatal.append(self._line)
            self.load_problems[self._line] = f"{run.fault.message}\n{TOP_LEVEL_ADVICE}"
        return False

    def _exchange(
        self, function: str, request: list[Any], seconds: float, oracle: Oracle | None, nodes: int
    ) -> Run:
        """Sends one request, and answers the worker's questions until it has a result."""
        worker = self._worker
        assert worker
        run = Run()
        worker.resume()
        worker.core.before_call(takes_turns=oracle is not None)
        worker.watchdog.begin(seconds, self.deadline, self._total_seconds - self._used)
        is_gone, answering_from = False, time.thread_time()
        try:
            worker.send(request)
            self._converse(worker, run, oracle, nodes)
        except BadMessage:
            message = "Your code wrote into the channel that the grader uses to talk to it."
            run.fault = Fault(Cause.PROTOCOL, message)
        except WorkerGone:
            is_gone = True
        except BaseException:
            self._retire()
            raise
        charged = worker.watchdog.finish()
        self._patience.charge(function, charged)
        self._used += charged + time.thread_time() - answering_from
        if is_gone or worker.watchdog.breach:
            has_ended = bool(worker.watchdog.breach) or worker.ends_by_itself()
            status, log = self._retire()
            if worker.watchdog.breach is Breach.STARVED:
                raise MachineTooBusy("this machine is too busy to give the worker its CPU time")
            if worker.watchdog.breach is Breach.DEADLINE:
                self._lateness()
            run.fault = explain_death(
                self.path.parent, status if has_ended else 0, log, worker.watchdog.breach, seconds
            )
        elif run.fault and (run.fault.fatal or run.fault.cause not in _HARMLESS):
            self._retire()
        if len(run.steps) > nodes:
            message = f"It looked at more than {nodes:,} nodes, and had still not finished."
            run.fault = Fault(Cause.NODES, message, run.steps[-1].where)
        if run.fault:
            run.fault = run.fault._replace(source=source_line(self.path.parent, run.fault.where))
        return run

    def _converse(self, worker: WorkerProcess, run: Run, oracle: Oracle | None, nodes: int) -> None:
        most_bytes = worker.bytes_received + 2 * MAX_MESSAGE_BYTES + _BYTES_PER_NODE * nodes
        while True:
            parts = worker.receive()
            kind = parts.pop(0)
            if kind in ("ask", "tell") and oracle and len(run.steps) <= nodes:
                if worker.bytes_received > most_bytes:
                    raise BadMessage
                reply = _answer(parts, oracle, run.steps, nodes)
                if kind == "ask":
                    worker.send(reply)
                continue
            try:
                if kind == "line":
                    self._line = int(parts[0])
                elif kind == "used":
                    worker.watchdog.report(float(parts[0]))
                elif kind == "breakpoint":
                    if len(self.breakpoints) < MOST_NOTED:
                        self.breakpoints.setdefault(_text(parts[0], 200), self._loaded_for)
                elif kind == "done":
                    run.value, run.printed = plain.decode(parts[0]), _text(parts[1], 2500)
                    return
                elif kind == "fault":
                    cause, message, where, printed, *fatal = parts
                    message, where = _text(message, _MOST_TEXT), _text(where, 200)
                    run.fault = Fault(Cause(cause), message, where, fatal=fatal == [True])
                    run.printed = _text(printed, 2500)
                    return
                else:
                    raise BadMessage
            except _MALFORMED as error:
                raise BadMessage from error


def _text(value: object, length: int) -> str:
    if type(value) is not str:
        raise BadMessage
    return value[:length]


def _answer(parts: list[Any], oracle: Oracle, steps: list[Step], nodes: int) -> list[Any]:
    """Records each step. Gives [the last answer], [None, why it is refused], or [] at the limit."""
    if not parts or len(parts) % 3:
        raise BadMessage
    each = iter(parts)
    for question, subject, where in zip(each, each, each):
        if type(question) is not str or type(where) is not str:
            raise BadMessage
        try:
            answer = oracle(question, subject)
        except _MALFORMED as error:
            return [None, refusal(error)]
        steps.append(_new_step((question, subject, where[:200])))
        if len(steps) > nodes:
            return []
    return [answer]
