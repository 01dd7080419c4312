"""The grader's end of one worker process: starting it, talking to it and ending it."""

from __future__ import annotations

import contextlib
import importlib.util
import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from typing import IO, Any

from searchlab.harness import scratch, usage
from searchlab.harness.cores import SharedCore
from searchlab.harness.watchdog import TICK, Breach, Watchdog
from searchlab.harness.wire import line_of, read_line

MAX_MESSAGE_BYTES = 16 << 20
# Lists and dicts take far more room in the grader than in a message.
_MAX_CONTAINERS = 600_000
_MAX_SWEEPS = 100
_STOPPING_SECONDS = 2
# What Python itself needs in order to start, on Windows and from a private build.
_KEPT_VARIABLES = ("SYSTEMROOT", "LD_LIBRARY_PATH")
# A fixed hash seed fixes the order of sets, so the same code gets the same score. With one arena,
# a thread does not take 64 MB of the memory limit just by starting.
_SET_VARIABLES = {"PYTHONHASHSEED": "0", "MALLOC_ARENA_MAX": "1"}


class WorkerGone(Exception):
    """The worker died, or was ended for taking too long."""


class BadMessage(Exception):
    """The worker said something that the protocol does not allow."""


class MissingPackage(Exception):
    """The assignment needs a package that is not installed."""


def package_folders(names: Iterable[str]) -> dict[str, str]:
    folders = {"searchlab": str(Path(__file__).resolve().parents[1])}
    for name in names:
        spec = importlib.util.find_spec(name)
        if spec is None or not spec.submodule_search_locations:
            raise MissingPackage(name)
        folders[name] = spec.submodule_search_locations[0]
    return folders


class Launcher:
    """Starts workers with no confinement, which suits a student who runs their own code."""

    def __init__(self, packages: Iterable[str] = ()) -> None:
        self.packages = package_folders(packages)
        self.python = sys.executable
        if sys.platform == "win32":
            # A virtual environment's python.exe only starts this one, as another process.
            self.python = getattr(sys, "_base_executable", sys.executable)

    def new_scratch(self) -> Path:
        return Path(tempfile.mkdtemp("-scratch")).resolve()

    def start(
        self,
        settings: dict[str, Any],
        folder: Path,
        log: IO[bytes],
        descriptors: Iterable[int] = (),
    ) -> subprocess.Popen[bytes]:
        boot = Path(__file__).with_name("boot.py")
        described = json.dumps({**settings, "packages": self.packages})
        kept = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
        return subprocess.Popen(
            # Not -I, which would ignore PYTHONHASHSEED. The environment is scrubbed instead.
            [self.python, "-s", "-S", "-X", "utf8", str(boot), described],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=log,
            cwd=folder,
            env={**kept, **_SET_VARIABLES, "HOME": str(folder), "TMPDIR": str(folder)},
            start_new_session=True,
            pass_fds=tuple(descriptors),
        )

    def welcome(self, report: Any) -> None:
        """Takes what a new worker says of itself, before any of the student's code has run."""

    def strays(self, worker: int, folder: Path) -> list[int]:
        """The living processes that the worker started."""
        return [pid for pid, session, _ in usage.living() if session == worker != pid]


class WorkerProcess:
    """Its watchdog ends a worker that takes too long, so plain blocking reads are safe."""

    def __init__(self, launcher: Launcher, settings: dict[str, Any]) -> None:
        self.launcher = launcher
        self.bytes_received = 0
        self._paused = False
        self._scratch = launcher.new_scratch()
        self._log: IO[bytes] = tempfile.TemporaryFile()  # noqa: SIM115
        settings = {**settings, "times_itself": not usage.HAS_PROC}
        self.process = launcher.start(settings, self._scratch, self._log)
        assert self.process.stdin and self.process.stdout
        self._outbox, self._inbox = self.process.stdin, self.process.stdout
        self.core = SharedCore(self.process.pid)
        memory_mb = settings["memory_mb"]
        self.watchdog = Watchdog(self.process.pid, self._scratch, self._interrupt, memory_mb)

    def send(self, message: list[Any]) -> None:
        line = line_of(message)
        self.watchdog.turns += 1
        try:
            while line:
                line = line[os.write(self._outbox.fileno(), line) :]
        except OSError as error:
            raise WorkerGone from error
        self.watchdog.turns += 1

    def receive(self) -> list[Any]:
        self.watchdog.turns += 1
        line = self._inbox.readline(MAX_MESSAGE_BYTES)
        self.watchdog.turns += 1
        size = len(line)
        self.bytes_received += size
        if size < MAX_MESSAGE_BYTES and not line.endswith(b"\n"):
            raise WorkerGone
        if size > _MAX_CONTAINERS and line.count(b"[") + line.count(b"{") > _MAX_CONTAINERS:
            raise BadMessage
        try:
            message = read_line(line)
        except (ValueError, RecursionError) as error:
            raise BadMessage from error
        if type(message) is not list or not message:
            raise BadMessage
        return message

    def cpu_seconds(self) -> float:
        return self.watchdog.cpu_seconds() + usage.children_seconds(
            self.process.pid, self._strays()
        )

    def pause(self) -> None:
        if sys.platform != "win32" and not self._paused:
            self._paused = True
            self.core.release()
            self._signal_all(signal.SIGSTOP)
            give_up = time.monotonic() + _STOPPING_SECONDS
            while usage.wants_cpu(self.process.pid) and time.monotonic() < give_up:
                time.sleep(0.0001)

    def resume(self) -> None:
        if self._paused:
            self._paused = False
            self._signal_all(signal.SIGCONT)

    def ends_by_itself(self) -> bool:
        """Waits a little, once it has hung up: being killed here must not pass for the cause."""
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(_STOPPING_SECONDS)
        return self.process.returncode is not None

    def close(self) -> tuple[int, str]:
        """Ends the worker. Returns its exit status and the stack it logged as it died."""
        self.core.release()
        self.watchdog.stop()
        self._kill()
        status = self.process.wait()
        self._log.seek(0)
        log = self._log.read(1 << 16).decode("utf-8", "replace")
        for stream in (self._outbox, self._inbox, self._log):
            with contextlib.suppress(OSError):
                stream.close()
        scratch.remove(self._scratch)
        return status, log

    def _interrupt(self) -> None:
        if sys.platform != "win32":
            # The worker answers this signal by logging the line it is stuck on, and dying.
            _send(self.process.pid, signal.SIGPROF)
            for _ in range(10 if self.watchdog.breach is Breach.TIME else 2):
                time.sleep(TICK)
                if usage.HAS_PROC and not usage.wants_cpu(self.process.pid):
                    break
        self._kill()

    def _kill(self) -> None:
        if sys.platform == "win32":
            self.process.kill()
        else:
            self._signal_all(signal.SIGKILL)

    def _strays(self) -> list[int]:
        return self.launcher.strays(self.process.pid, self._scratch)

    def _signal_all(self, number: int) -> None:
        """Looks again until it finds no more, since a process may fork before it is reached."""
        _send(-self.process.pid, number)
        reached: set[int] = set()
        for _ in range(_MAX_SWEEPS):
            found = set(self._strays()) - reached
            if not found:
                return
            for pid in found:
                _send(pid, number)
            reached |= found


def _send(pid: int, number: int) -> None:
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.kill(pid, number)
