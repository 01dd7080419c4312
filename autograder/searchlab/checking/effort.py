"""Tells an answer that was worked out from a guess, by the lines of the student's own that ran."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import dataclass
from math import inf
from types import FrameType
from typing import Any, TypeVar

from searchlab.harness.runs import Run

_Value = TypeVar("_Value")
_LIBRARIES = {"searchlab", *sys.stdlib_module_names}


def with_own_lines(work: Callable[[], _Value], enough: int) -> tuple[_Value, int]:
    """What `work` returns, and its lines outside the libraries, counted as far as `enough`.

    From there on it runs at full speed. What cannot be counted, under a debugger or on other
    threads, is taken to be enough.
    """
    if sys.gettrace():
        return work(), enough
    lines = 0

    def trace(frame: FrameType, event: str, argument: object) -> Any:
        nonlocal lines
        if event == "call":
            package = str(frame.f_globals.get("__name__")).partition(".")[0]
            if package == "threading":
                lines = enough
            elif package in _LIBRARIES:
                return None
        lines += event == "line"
        if lines >= enough:
            sys.settrace(None)
        return trace

    sys.settrace(trace)
    try:
        return work(), min(lines, enough)
    finally:
        if sys.gettrace() is trace:
            sys.settrace(None)


@dataclass
class CountedRun(Run):
    """A run whose driver also told what the call took."""

    lines: int = 0
    # Whether the call changed an argument.
    changed: bool = False


def counted(run: Run) -> Run:
    """Unpacks a driver's `{"value": ..., "lines": ...}`, which may also hold "changed"."""
    report = run.value if isinstance(run.value, dict) else {}
    if "value" not in report or type(report.get("lines")) is not int:
        return run
    changed = bool(report.get("changed"))
    return CountedRun(report["value"], run.fault, run.steps, run.printed, report["lines"], changed)


def lines_of(run: Run) -> float:
    """A run that was not counted gets the benefit of the doubt."""
    return run.lines if isinstance(run, CountedRun) else inf
