"""Workers that wait between requests, and that can be stopped in the middle of one."""

from __future__ import annotations

import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from searchlab.harness.process import Launcher
from searchlab.kit.checker import Checker
from searchlab.kit.frozen import Kit


class Interrupted(Exception):
    """A save, or a newer request, has made this run pointless."""


class _StoppableLauncher(Launcher):
    is_stopped = False
    _process: subprocess.Popen[bytes] | None = None

    def new_scratch(self) -> Path:
        if self.is_stopped:
            raise Interrupted
        return super().new_scratch()

    def start(self, *arguments: Any, **options: Any) -> subprocess.Popen[bytes]:
        self._process = super().start(*arguments, **options)
        if self.is_stopped:
            self._process.kill()
        return self._process

    def stop(self) -> None:
        self.is_stopped = True
        if self._process:
            self._process.kill()


class Seat:
    """Runs the student's code for one part of the page. The newest request wins."""

    def __init__(self, kit: Kit) -> None:
        self._kit = kit
        self._turn = threading.Lock()
        self._launcher: _StoppableLauncher | None = None
        self._checker: Checker | None = None
        self._is_closed = False

    @property
    def is_interrupted(self) -> bool:
        return self._launcher is None or self._launcher.is_stopped

    def interrupt(self) -> None:
        """Ends what is running. The next request loads the student's file again."""
        if self._launcher:
            self._launcher.stop()

    def close(self) -> None:
        self._is_closed = True
        self.interrupt()
        with self._turn:
            if self._checker:
                self._checker.student.close()

    @contextmanager
    def taken(self) -> Iterator[Checker]:
        if self._turn.locked():
            self.interrupt()
        with self._turn:
            checker = self._renew() if self.is_interrupted or not self._checker else self._checker
            checker.student.forgive()
            try:
                yield checker
            except Exception:
                if not self.is_interrupted:
                    raise
            # Whatever became of a worker that was killed is no news of the student's code.
            if self.is_interrupted:
                raise Interrupted

    def _renew(self) -> Checker:
        if self._is_closed:
            raise Interrupted
        if self._checker:
            self._checker.student.close()
        self._checker = Checker(self._kit)
        self._checker.student.launcher = self._launcher = _StoppableLauncher(self._kit.requires)
        return self._checker
