"""The process in which a student's code runs. Nothing it says is trusted.

Messages are lines of JSON. The grader sends ["load", ...] or ["call", ...]. The worker sends any
number of ["ask", kind, subject, where] or ["line", number], then ["done", ...] or ["fault", ...].
"""

from __future__ import annotations

import faulthandler
import json
import os
import random
import signal
import sys
from pathlib import Path
from types import FrameType, TracebackType
from typing import Any, NoReturn

from searchlab.harness import loading, plain
from searchlab.harness.drivers import OutOfNodes, find
from searchlab.harness.printing import Printed
from searchlab.harness.source import OwnFiles

HAS_CPU_TIMER = hasattr(signal, "setitimer")
RECURSION_LIMIT = 1000

_dump = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_parse = json.JSONDecoder().raw_decode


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
        self.statements: list[loading.Statement] | None = None
        self.module = loading.new_module(path)
        # Given up after a MemoryError, to leave room for reporting it.
        self.reserve = bytes(4 << 20)
        faulthandler.enable(self.crash_log)
        if HAS_CPU_TIMER:
            faulthandler.register(signal.SIGPROF, self.crash_log, chain=True)

    def send(self, message: list[Any]) -> None:
        self.outbox.write(_dump(message).encode() + b"\n")
        self.outbox.flush()

    def receive(self) -> Any:
        line = self.inbox.readline()
        if not line:
            _exit(0)
        return _parse(line.decode())[0]

    def limit_time(self, seconds: float) -> None:
        """When time is up the process logs its stack and dies, which no `except` can stop."""
        if HAS_CPU_TIMER:
            signal.setitimer(signal.ITIMER_PROF, seconds)
        elif seconds:
            faulthandler.dump_traceback_later(seconds, file=self.crash_log, exit=True)
        else:
            faulthandler.cancel_dump_traceback_later()

    def ask(self, kind: str, subject: Any) -> Any:
        frame: FrameType | None = sys._getframe(1)
        while frame and not self.names[frame.f_code.co_filename]:
            frame = frame.f_back
        where = f"{self.names[frame.f_code.co_filename]}:{frame.f_lineno}" if frame else ""
        # A RecursionError between a question and its answer would put the messages out of step.
        _need_frames(8)
        self.send(["ask", kind, subject, where])
        answer = self.receive()
        if not answer:
            raise OutOfNodes
        return answer[0]

    def load(self, skipped: list[int], seconds: float) -> list[Any]:
        self.limit_time(seconds)
        sys.setrecursionlimit(RECURSION_LIMIT)
        try:
            self.statements = self.statements or loading.compile_statements(self.path)
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            reason = getattr(error, "msg", None) or str(error)
            where = f"{self.path.name}:{getattr(error, 'lineno', None) or 1}"
            return ["fault", "unloadable", f"{type(error).__name__}: {reason}", where, ""]
        self.module = loading.new_module(self.path)
        random.seed(0)
        failures = loading.execute(
            self.module, self.statements, skipped, lambda line: self.send(["line", line])
        )
        problems = [[line, self.describe(error)[1]] for line, error in failures]
        return ["done", problems[:20], self.printed.take()]

    def call(self, name: str, driver: str, payload: Any, seconds: float, seed: int) -> list[Any]:
        function = vars(self.module).get(name)
        if not callable(function):
            return ["fault", "missing", self.nearest_name(name), "", ""]
        drive, arguments = find(driver), plain.decode(payload)
        random.seed(seed)
        self.limit_time(seconds)
        try:
            value = plain.encode(drive(function, arguments, self.ask))
        except BaseException as error:
            return ["fault", *self.describe(error), self.printed.take()]
        return ["done", value, self.printed.take()]

    def nearest_name(self, name: str) -> str:
        from difflib import get_close_matches

        defined = {key.lower(): key for key, value in vars(self.module).items() if callable(value)}
        close = get_close_matches(name.lower(), defined, n=1)
        hint = f" The nearest name is `{defined[close[0]]}`: is it misspelt?" if close else ""
        return f"{self.path.name} does not define `{name}`.{hint}"

    def describe(self, error: BaseException) -> tuple[str, str, str]:
        """The cause, the message and the student's innermost line."""
        if isinstance(error, MemoryError):
            self.reserve = b""
        where = self.innermost(error.__traceback__)
        for kinds, cause in _CAUSES:
            if isinstance(error, kinds):
                return cause, _summary(error), where
        return "exception", _summary(error), where

    def innermost(self, entry: TracebackType | None) -> str:
        last = None
        while entry:
            if self.names[entry.tb_frame.f_code.co_filename]:
                last = entry
            entry = entry.tb_next
        if last is None:
            return ""
        return f"{self.names[last.tb_frame.f_code.co_filename]}:{last.tb_lineno}"


_CAUSES = (
    (OutOfNodes, "nodes"),
    (NotImplementedError, "unwritten"),
    (RecursionError, "recursion"),
    (MemoryError, "memory"),
    (SystemExit, "exit"),
)
_exit = os._exit


def _need_frames(count: int) -> None:
    if count:
        _need_frames(count - 1)


def _summary(error: BaseException) -> str:
    try:
        text = str(error)[:500]
    except BaseException:
        text = ""
    return f"{type(error).__name__}: {text}" if text else type(error).__name__


def _raise_exit(status: int) -> NoReturn:
    raise SystemExit(status)


def _limit_memory(megabytes: int) -> None:
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (megabytes << 20, megabytes << 20))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def serve(settings: dict[str, Any]) -> None:
    worker = Worker(Path(settings["path"]))
    _limit_memory(settings["memory_mb"])
    # Last, so that a stray random.py cannot hide the standard library's.
    sys.path.append(str(worker.path.parent))
    sys.dont_write_bytecode = True
    # As an exception, an exit can be traced to its line.
    os._exit = _raise_exit
    worker.send(["done", None, ""])
    while True:
        request, *arguments = worker.receive()
        reply = worker.load(*arguments) if request == "load" else worker.call(*arguments)
        worker.limit_time(0)
        worker.send(reply)
