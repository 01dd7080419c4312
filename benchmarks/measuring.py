"""Timing whole commands, and the unit that they are compared with."""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

BRANCHMARK = [sys.executable, "-m", "branchmark"]


class Figure(NamedTuple):
    """A measured value, and its target if it has one."""

    name: str
    value: float
    unit: str = "x"
    at_most: float | None = None
    at_least: float | None = None


class Cost(NamedTuple):
    """CPU time includes every child. Memory is the peak of the largest process."""

    cpu: float
    wall: float
    megabytes: float


def cost_of(command: Sequence[str | Path], repeats: int = 3, cwd: Path | None = None) -> Cost:
    """The median of each measure."""
    costs = [_run_once(command, cwd) for _ in range(repeats)]
    return Cost(*map(statistics.median, zip(*costs)))


def _run_once(command: Sequence[str | Path], cwd: Path | None) -> Cost:
    # Installed code is compiled once, so it is measured that way. Plugins would slow the unit.
    environment = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    started = time.perf_counter()
    process = subprocess.Popen(command, cwd=cwd, env=environment, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    per_megabyte = 1 << (20 if sys.platform == "darwin" else 10)
    wall = time.perf_counter() - started
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / per_megabyte)


@cache
def pytest_unit() -> Cost:
    """A run of pytest, with no plugins, on one test that does nothing."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "test_one.py").write_text("def test_one():\n    assert True\n")
        return cost_of([sys.executable, "-m", "pytest", "-q"], repeats=9, cwd=Path(folder))
