"""Timing whole commands, and the unit that they are compared with."""

from __future__ import annotations

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

Command = Sequence[str | Path]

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


def cost_of(command: Command, repeats: int = 3, cwd: Path | None = None) -> Cost:
    """The median of each measure."""
    return costs_in_turn(command, repeats=repeats, cwd=cwd)[0]


def costs_in_turn(*commands: Command, repeats: int = 5, cwd: Path | None = None) -> list[Cost]:
    """The median cost of each command. They take turns, so that all meet the same load."""
    rounds = [[_run_once(command, cwd) for command in commands] for _ in range(repeats)]
    return [Cost(*map(statistics.median, zip(*costs))) for costs in zip(*rounds)]


def _run_once(command: Command, cwd: Path | None) -> Cost:
    # Installed code is compiled once, so it is measured that way. Plugins would slow the unit.
    environment = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    started = time.perf_counter()
    process = subprocess.Popen(
        command, cwd=cwd, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    per_megabyte = 1 << (20 if sys.platform == "darwin" else 10)
    wall = time.perf_counter() - started
    return Cost(usage.ru_utime + usage.ru_stime, wall, usage.ru_maxrss / per_megabyte)


def in_pytest_runs(command: Command, repeats: int = 5) -> Cost:
    """Time as a multiple of a run of pytest, with no plugins, on one test that does nothing."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "test_one.py").write_text("def test_one():\n    assert True\n")
        one_test = [sys.executable, "-m", "pytest", "-q"]
        unit, cost = costs_in_turn(one_test, command, repeats=repeats, cwd=Path(folder))
    return Cost(cost.cpu / unit.cpu, cost.wall / unit.wall, cost.megabytes)
