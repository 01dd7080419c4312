"""A lane is a process that runs one job after another, each on its main thread.

Grading uses signals and runs pytest in-process, so it cannot share a process, or run on one of
Dask's threads. A lane is a plain subprocess because Dask's workers may not use `multiprocessing`.
Only staff code runs here, so pickle is safe: a submission runs in a confined worker further down.
"""

from __future__ import annotations

import contextlib
import math
import os
import pickle
import queue
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import traceback
from collections.abc import Callable
from typing import IO, Any, NamedTuple

from branchmark.errors import BranchmarkError, GraderFault

# A new process now and then gives back whatever memory the jobs have leaked.
_JOBS_PER_LANE = 100
# Ends a lane, and removes its copy of the course, when a cluster's client has vanished.
_IDLE_SECONDS = 300
_GRACE_SECONDS = 5
_WAIT_SECONDS = 0.25
_START = f"import sys; sys.path[:] = sys.argv[1:]; from {__name__} import serve; serve()"


class Failed(NamedTuple):
    """Stands for the result of a job that gave none. It is never the student's fault."""

    reason: str
    # Its process or its machine went away, so another try may well succeed.
    lost: bool = False


class Lane:
    def __init__(self) -> None:
        self.jobs_run = 0
        self._temporary = tempfile.mkdtemp("-lane")
        # A worker that runs as another user must be able to reach its own scratch folder.
        os.chmod(self._temporary, 0o711)
        self._log: IO[bytes] = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            [sys.executable, "-c", _START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env={**os.environ, "TMPDIR": self._temporary},
            start_new_session=True,
        )
        assert self._process.stdin and self._process.stdout
        self._requests, self._replies = self._process.stdin, self._process.stdout

    @property
    def usable(self) -> bool:
        return self._process.poll() is None and self.jobs_run < _JOBS_PER_LANE

    def run(self, request: bytes, seconds: float) -> bytes:
        """Takes a pickled call, and returns its pickled outcome."""
        self.jobs_run += 1
        answered = threading.Event()
        threading.Thread(target=self._stop_after, args=(seconds, answered), daemon=True).start()
        try:
            _send(self._requests, request)
            reply: bytes = pickle.load(self._replies)
            return reply
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            overdue = self._requests.closed
            self.stop()
            if overdue:
                return pickle.dumps(Failed(f"the job was stopped after {seconds:g} seconds"))
            self._log.seek(0)
            said = self._log.read()[-2000:].decode("utf-8", "replace")
            reason = f"{said}the job's process ended with status {self._process.returncode}"
            return pickle.dumps(Failed(reason, lost=True))
        finally:
            answered.set()

    def _stop_after(self, seconds: float, answered: threading.Event) -> None:
        """Counts short waits, so that a machine that was suspended has lost only one of them."""
        waits = math.ceil(seconds / _WAIT_SECONDS)
        if not any(answered.wait(seconds / waits) for _ in range(waits)):
            self.stop()

    def stop(self) -> None:
        """May be called from any thread. The lane takes the end of its input as an interrupt."""
        with contextlib.suppress(OSError):
            self._requests.close()
        try:
            self._process.wait(_GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
        shutil.rmtree(self._temporary, ignore_errors=True)

    def close(self) -> None:
        self.stop()
        self._replies.close()
        self._log.close()


class Lanes:
    """As many lanes as there are threads that call `run` at once."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._idle: list[Lane] = []
        self._busy: set[Lane] = set()
        self._closed = False

    def run(self, request: bytes, seconds: float) -> bytes:
        with self._lock:
            if self._closed:
                return pickle.dumps(Failed("the run was stopped"))
            while self._idle and not self._idle[-1].usable:
                self._idle.pop().close()
            lane = self._idle.pop() if self._idle else Lane()
            self._busy.add(lane)
        try:
            return lane.run(request, seconds)
        finally:
            with self._lock:
                self._busy.remove(lane)
                if self._closed:
                    lane.close()
                else:
                    self._idle.append(lane)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            idle, busy, self._idle = self._idle, list(self._busy), []
        for lane in busy:
            lane.stop()
        for lane in idle:
            lane.close()


def _send(stream: IO[bytes], message: bytes) -> None:
    pickle.dump(message, stream)
    stream.flush()


def serve() -> None:
    """The lane's own end."""
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    temporary = os.environ["TMPDIR"]
    waiting: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    main_thread = threading.get_ident()

    def listen() -> None:
        with contextlib.suppress(EOFError, pickle.UnpicklingError):
            while True:
                waiting.put(pickle.load(requests))
        # The caller is gone. Unwinding, unlike exiting, ends the student's worker too.
        signal.pthread_kill(main_thread, signal.SIGINT)

    try:
        threading.Thread(target=listen, daemon=True).start()
        while True:
            _send(replies, _answer(waiting.get(timeout=_IDLE_SECONDS)))
    except (KeyboardInterrupt, BrokenPipeError, queue.Empty):
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        shutil.rmtree(temporary, ignore_errors=True)
        os._exit(0)


def _answer(request: bytes) -> bytes:
    try:
        call: Callable[[], Any] = pickle.loads(request)
        return pickle.dumps(call())
    except Exception as error:
        is_refusal = isinstance(error, BranchmarkError) and not isinstance(error, GraderFault)
        return pickle.dumps(error if is_refusal else Failed(traceback.format_exc()))
