"""Workers that wait between requests, and that can be stopped in the middle of one."""

from __future__ import annotations

import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from searchlab.harness.process import Launcher
from searchlab.kit.checker import Checker
from searchlab.kit.frozen import Kit

MOST_SEATS = 10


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
        # Without a package, the questions that do not need it can still be worked on.
        present = [name for name in self._kit.requires if name not in missing_packages(self._kit)]
        self._checker = Checker(replace(self._kit, requires=present))
        self._checker.student.launcher = self._launcher = _StoppableLauncher(present)
        return self._checker


class Seats:
    """Each open page names seats of its own, so that two pages do not stop each other's runs."""

    def __init__(self, kit: Kit) -> None:
        self._kit, self._lock = kit, threading.Lock()
        self._by_last_use: dict[str, Seat] = {}

    def __getitem__(self, name: str) -> Seat:
        with self._lock:
            seats = self._by_last_use
            seats[name] = seats.pop(name) if name in seats else Seat(self._kit)
            if len(seats) > MOST_SEATS:
                seats.pop(next(iter(seats))).close()
            return seats[name]

    def __iter__(self) -> Iterator[Seat]:
        with self._lock:
            return iter(list(self._by_last_use.values()))


def missing_packages(kit: Kit) -> list[str]:
    return [name for name in kit.requires if find_spec(name) is None]
