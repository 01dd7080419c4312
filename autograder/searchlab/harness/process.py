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
import threading
import time
from collections.abc import Iterable
from pathlib import Path
from typing import IO, Any

from searchlab.harness.cores import SharedCore

MAX_MESSAGE_BYTES = 16 << 20
_WATCH_SECONDS = 0.1
# What Python itself needs in order to start, on Windows and from a private build.
_KEPT_VARIABLES = ("SYSTEMROOT", "LD_LIBRARY_PATH")

_dump = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_parse = json.JSONDecoder().raw_decode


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

    def command(self, settings: dict[str, Any], scratch: Path) -> list[str]:
        boot = Path(__file__).with_name("boot.py")
        described = json.dumps({**settings, "packages": self.packages})
        # Not -I, which would ignore PYTHONHASHSEED. The environment is scrubbed instead.
        return [sys.executable, "-s", "-S", "-X", "utf8", str(boot), described]

    def environment(self, scratch: Path) -> dict[str, str]:
        kept = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
        # A fixed hash seed fixes the order of sets, so the same code gets the same score.
        return {**kept, "PYTHONHASHSEED": "0", "HOME": str(scratch), "TMPDIR": str(scratch)}

    def end(self, process: subprocess.Popen[bytes]) -> None:
        """Ends the worker and whatever it started."""
        with contextlib.suppress(ProcessLookupError, PermissionError):
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)


class WorkerProcess:
    """A watchdog thread ends the worker at `deadline`, so plain blocking reads are safe."""

    def __init__(self, launcher: Launcher, settings: dict[str, Any]) -> None:
        self.launcher = launcher
        self.deadline = float("inf")
        self.overdue = False
        self._scratch = tempfile.TemporaryDirectory("-scratch", ignore_cleanup_errors=True)
        self._log: IO[bytes] = tempfile.TemporaryFile()  # noqa: SIM115
        scratch = Path(self._scratch.name)
        self.process = subprocess.Popen(
            launcher.command(settings, scratch),
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            cwd=scratch,
            env=launcher.environment(scratch),
            start_new_session=True,
        )
        assert self.process.stdin and self.process.stdout
        self._outbox, self._inbox = self.process.stdin, self.process.stdout
        self.core = SharedCore(self.process.pid)
        self._closed = threading.Event()
        self._watchdog = threading.Thread(target=self._watch, daemon=True)
        self._watchdog.start()

    def _watch(self) -> None:
        while not self._closed.wait(_WATCH_SECONDS):
            if time.monotonic() > self.deadline:
                self.overdue = True
                if sys.platform != "win32":
                    # The worker answers this signal by logging the line it is stuck on.
                    with contextlib.suppress(ProcessLookupError):
                        os.kill(self.process.pid, signal.SIGPROF)
                    self._closed.wait(2 * _WATCH_SECONDS)
                self.launcher.end(self.process)
                return

    def send(self, message: list[Any]) -> None:
        try:
            self._outbox.write(_dump(message).encode() + b"\n")
            self._outbox.flush()
        except OSError as error:
            raise WorkerGone from error

    def receive(self) -> list[Any]:
        line = self._inbox.readline(MAX_MESSAGE_BYTES)
        if not line:
            raise WorkerGone
        try:
            message = _parse(line.decode())[0]
        except (ValueError, RecursionError) as error:
            raise BadMessage from error
        if type(message) is not list or not message:
            raise BadMessage
        return message

    def close(self) -> tuple[int, str]:
        """Ends the worker. Returns its exit status and the stack it logged as it died."""
        self.core.release()
        self._closed.set()
        self._watchdog.join()
        self.launcher.end(self.process)
        status = self.process.wait()
        self._log.seek(0)
        log = self._log.read(1 << 16).decode("utf-8", "replace")
        for stream in (self._outbox, self._inbox, self._log):
            with contextlib.suppress(OSError):
                stream.close()
        self._scratch.cleanup()
        return status, log
