"""The process in which a student's code runs. Nothing it says is trusted.

Messages are lines of JSON. The grader names a method, such as ["call", ...]. The worker sends any
number of ["ask", kind, subject, where, ...], ["line", number], ["breakpoint", where] or
["used", seconds], then ["done", ...] or ["fault", ...]. Of the steps in an "ask" only the last is
answered, and of those in a "tell", none.
"""

from __future__ import annotations

import builtins
import contextlib
import faulthandler
import os
import random
import signal
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from types import FrameType, ModuleType, TracebackType
from typing import TYPE_CHECKING, Any, NoReturn

from searchlab.harness import loading, plain
from searchlab.harness.breakpoints import pass_over_breakpoints
from searchlab.harness.cpu_time import Stopwatch, Timer
from searchlab.harness.drivers import Ask, OutOfNodes, find
from searchlab.harness.leftovers import Traces
from searchlab.harness.own_files import OwnFiles
from searchlab.harness.printing import Printed
from searchlab.harness.threads import limit_memory
from searchlab.harness.wire import line_of, read_line

if TYPE_CHECKING:
    from searchlab.harness.load_causes import LoadCauses

HAS_CPU_TIMER = hasattr(signal, "setitimer")
RECURSION_LIMIT = 1000
_RUNAWAY_DEPTH = 20_000
_MOST_UNTOLD = 300
# Unwinding millions of calls takes so long that endless recursion would look like a slow search.
_HIGHEST_RECURSION_LIMIT = 400_000


class Worker:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.names = OwnFiles(path.parent)
        # The messages move off descriptors 0 and 1, so that input() and print() cannot reach them.
        self.inbox = open(os.dup(0), "rb")  # noqa: SIM115
        self.outbox = open(os.dup(1), "wb")  # noqa: SIM115
        self.crash_log = os.dup(2)
        nowhere = os.open(os.devnull, os.O_RDWR)
        for descriptor in (0, 1, 2):
            os.dup2(nowhere, descriptor)
        self.printed = Printed()
        # Steps that are not yet sent, and how many may wait so.
        self.untold: list[Any] = []
        self.most_untold = 0
        # The student's threads take turns to talk, and only during the call that they belong to.
        self.talking = threading.RLock()
        self.current_call: object = None
        # The message of each line that failed to load.
        self.problems: dict[int, str] = {}
        self.statements: list[loading.Statement] | None = None
        self.module = loading.new_module(path)
        self.traces: Traces | None = None
        # Given up after a MemoryError, to leave room for reporting it.
        self.reserve = bytes(4 << 20)
        faulthandler.enable(self.crash_log)
        if HAS_CPU_TIMER:
            faulthandler.register(signal.SIGPROF, self.crash_log, chain=True)
        else:
            self.timer = Timer(self.crash_log, patience=2.5, margin=1)

    def send(self, message: list[Any], before: bytes = b"") -> None:
        line = before + line_of(message)
        while line:
            line = line[_write(self.outbox.fileno(), line) :]

    def receive(self) -> Any:
        line = self.inbox.readline()
        if not line:
            _exit(0)
        return read_line(line)

    def limit_time(self, seconds: float) -> None:
        """When time is up the process logs its stack and dies, which no `except` can stop."""
        if HAS_CPU_TIMER:
            signal.setitimer(signal.ITIMER_PROF, seconds)
        else:
            self.timer.set(seconds)

    def asker(self) -> Ask:
        call = self.current_call = object()
        talking, main_thread = self.talking, threading.get_ident()

        def ask(kind: str, subject: Any, waits: bool = True) -> Any:
            with talking:
                if self.current_call is not call and threading.get_ident() != main_thread:
                    raise OutOfNodes
                return self.ask(kind, subject, waits)

        return ask

    def note_breakpoint(self, where: str) -> None:
        with self.talking:
            self.send(["breakpoint", where])

    def ask(self, kind: str, subject: Any, waits: bool = True) -> Any:
        names = self.names
        frame: FrameType | None = sys._getframe(1)
        while frame and not (name := names[frame.f_code.co_filename]):
            frame = frame.f_back
        step = kind, subject, f"{name}:{frame.f_lineno}" if frame else ""
        if not waits and len(self.untold) < self.most_untold:
            self.untold += step
            return None
        # A RecursionError between a question and its answer would put the messages out of step.
        _need_frames(4)
        self.send(["ask", *self.untold, *step])
        self.untold.clear()
        answer = self.receive()
        if not answer:
            raise OutOfNodes
        if len(answer) > 1:
            raise ValueError(answer[1])
        return answer[0]

    def reply(self, message: list[Any]) -> None:
        with self.talking:
            self.current_call = None
            told = line_of(["tell", *self.untold]) if self.untold else b""
            self.untold.clear()
            self.send(message, told)

    def load(
        self, skipped: list[int], seconds: float, trials_from: int, reasons: Sequence[str] = ()
    ) -> list[Any]:
        self.problems = dict(zip(skipped, reasons))
        self.limit_time(seconds)
        sys.setrecursionlimit(RECURSION_LIMIT)
        if self.traces and self.traces.found():
            _exit(0)  # The grader starts a clean worker, and blames nobody.
        try:
            self.statements = self.statements or loading.compile_statements(self.path)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            reason = getattr(error, "msg", None) or str(error)
            where = f"{self.path.name}:{getattr(error, 'lineno', None) or 1}"
            message = self.explained(error, f"{type(error).__name__}: {reason}")
            return ["fault", "unloadable", message, where, ""]
        loading.forget_helpers(self.names)
        self.module = loading.new_module(self.path)
        random.seed(0)
        if trials_from:
            skipped += [s.line for s in self.statements if s.line > trials_from and not s.defines]
        problems: list[list[Any]] = []
        for line, failure in loading.execute(
            self.module, self.statements, skipped, lambda line: self.send(["line", line])
        ):
            if isinstance(failure, MemoryError):  # What it filled may still be held.
                return self.fault(failure)
            problems.append(self.note_problem(line, failure))
        self.traces = self.traces or Traces()
        # A replay is a first call, and must lose no step even if it never returns.
        self.most_untold = 0
        return ["done", problems[:20], self.printed.take()]

    def call(self, name: str, driver: str, payload: Any, seconds: float, seed: int) -> list[Any]:
        function = vars(self.module).get(name)
        if not callable(function):
            return ["fault", *self.causes().of_function(name), ""]
        drive, arguments = find(driver), plain.decode(payload)
        random.seed(seed)
        self.limit_time(seconds)
        try:
            value = plain.encode(drive(function, arguments, self.asker()))
        except BaseException as error:
            return self.fault(error)
        self.most_untold = _MOST_UNTOLD
        return ["done", value, self.printed.take()]

    def find_driver(self, driver: str, payload: Any = None) -> list[Any]:
        """Runs the driver as far as its first call or question."""

        def stop(*_: Any, **__: Any) -> NoReturn:
            raise OutOfNodes

        try:
            find(driver)(stop, plain.decode(payload), stop)
        except OutOfNodes:
            pass
        except Exception as error:
            return self.fault(error)
        return ["done", None, ""]

    def causes(self) -> LoadCauses:
        """Imported only once something has failed, so that a worker starts sooner."""
        from searchlab.harness.load_causes import LoadCauses

        return LoadCauses(self.module, self.statements or [], self.problems)

    def nearest_name(self, name: str) -> str:
        return self.causes().of_function(name)[1]

    def explained(self, error: BaseException, summary: str) -> str:
        is_lack = isinstance(error, (ImportError, SyntaxError))
        is_lack |= isinstance(error, NameError) and bool(self.problems)
        is_lack |= isinstance(error, AttributeError) and isinstance(error.obj, ModuleType)
        with contextlib.suppress(Exception):  # The student's code may have broken anything.
            if is_lack and (advice := self.causes().advice(error)):
                return f"{summary}\n{advice}"
        return summary

    def note_problem(self, line: int, error: BaseException) -> list[Any]:
        message, where = _summary(error), self.innermost(error.__traceback__)[0]
        with contextlib.suppress(Exception):
            message = self.causes().of_statement(line, error, message, where)
        return [line, self.problems.setdefault(line, message)]

    def fault(self, error: BaseException) -> list[Any]:
        if isinstance(error, MemoryError):
            self.reserve = b""
            self.limit_time(0)  # Clearing up after it must not pass for slowness.
        where, depth = self.innermost(error.__traceback__)
        cause = next((cause for kind, cause in _CAUSES if isinstance(error, kind)), "exception")
        # Under a raised limit, memory may run out first, and Python may not know why it failed.
        fatal = depth > _RUNAWAY_DEPTH or (cause == "memory" and depth > RECURSION_LIMIT)
        if fatal and isinstance(error, (MemoryError, SystemError)):
            cause, error = "recursion", RecursionError("it recursed until memory ran out")
        message = self.explained(error, _summary(error))
        return ["fault", cause, message, where, self.printed.take(), fatal]

    def innermost(self, entry: TracebackType | None) -> tuple[str, int]:
        """The student's innermost line, and how many calls of theirs led to it."""
        last, depth = None, 0
        while entry:
            if self.names[entry.tb_frame.f_code.co_filename]:
                last, depth = entry, depth + 1
            entry = entry.tb_next
        if last is None:
            return "", 0
        return f"{self.names[last.tb_frame.f_code.co_filename]}:{last.tb_lineno}", depth


_CAUSES = (
    (OutOfNodes, "nodes"),
    (NotImplementedError, "unwritten"),
    (RecursionError, "recursion"),
    (MemoryError, "memory"),
    (SystemExit, "exit"),
)
_exit, _write, _set_recursion_limit = os._exit, os.write, sys.setrecursionlimit


def _need_frames(count: int) -> None:
    if count:
        _need_frames(count - 1)


def _summary(error: BaseException) -> str:
    try:
        text = str(error)[:500]
    except BaseException:
        text = ""
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def _raise_exit(status: object = None) -> NoReturn:
    raise SystemExit(status)


def _limit_recursion(limit: int, /) -> None:
    _set_recursion_limit(min(limit, _HIGHEST_RECURSION_LIMIT))


def _confine(plan: dict[str, Any], worker: Worker) -> Any:
    """Hands over to the launcher's own code. If that fails, the grader is told why."""
    try:
        report = find(plan["entry"])(plan)
        worker.path.open("rb").close()
        return report
    except Exception as error:
        os.write(worker.crash_log, _summary(error).encode())
        _exit(1)


def serve(settings: dict[str, Any]) -> None:
    worker = Worker(Path(settings["path"]))
    limit_memory(settings["memory_mb"])
    sys.dont_write_bytecode = True
    report = _confine(settings["confinement"], worker) if "confinement" in settings else None
    loading.find_helpers_in(worker.path.parent)
    # As an exception, an exit can be traced to its line.
    os._exit = _raise_exit
    sys.setrecursionlimit = _limit_recursion
    vars(builtins).update(exit=_raise_exit, quit=_raise_exit)  # `python -S` has neither.
    pass_over_breakpoints(worker.names, worker.note_breakpoint)
    worker.send(["done", report, ""])
    while True:
        request, *arguments = worker.receive()
        watch = Stopwatch() if settings.get("times_itself") else None
        reply = getattr(worker, request)(*arguments)
        worker.limit_time(0)
        if watch:
            with worker.talking:
                worker.send(["used", watch.charged()])
        worker.reply(reply)
