"""A real Dask cluster on loopback, started with the commands that the manual gives."""

from __future__ import annotations

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

_LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


def wait_until(condition: Callable[[], object], seconds: float = 120) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"still waiting after {seconds} seconds")
        time.sleep(0.05)


class LocalCluster:
    """Each process has a working folder of its own. Use it with `contextlib.closing`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._processes: list[subprocess.Popen[bytes]] = []
        note = folder / "scheduler.json"
        self.scheduler = self._start("scheduler", "--port", "0", "--scheduler-file", str(note))
        try:
            wait_until(lambda: note.exists() and note.read_text().rstrip().endswith("}"))
        except BaseException:
            self.close()
            raise
        self.address: str = json.loads(note.read_text())["address"]

    def add_worker(self, **variables: str) -> subprocess.Popen[bytes]:
        """With no nanny, so that a killed worker stays dead."""
        worker = self._start("worker", self.address, "--nthreads", "1", "--no-nanny", **variables)
        log = self._folder / f"process-{len(self._processes) - 1}" / "log.txt"
        wait_until(lambda: b"Registered to" in log.read_bytes())
        return worker

    def _start(self, role: str, *arguments: str, **variables: str) -> subprocess.Popen[bytes]:
        home = self._folder / f"process-{len(self._processes)}"
        home.mkdir(parents=True)
        with (home / "log.txt").open("wb") as log:
            process = subprocess.Popen(
                [sys.executable, "-m", "dask", role, *arguments, *_LOOPBACK],
                cwd=home,
                env={**os.environ, "DASK_TEMPORARY_DIRECTORY": str(home), **variables},
                stdout=log,
                stderr=log,
            )
        self._processes.append(process)
        return process

    def close(self) -> None:
        for process in reversed(self._processes):
            process.kill()
            process.wait()
