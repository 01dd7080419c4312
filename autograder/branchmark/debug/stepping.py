"""Stops in the student's code, under pdb, just before the line that made the wrong step."""

from __future__ import annotations

import io
import pdb
import random
import sys
from contextlib import redirect_stdout
from types import FrameType
from typing import Any

from branchmark.debug.replaying import Replay, Replayer
from searchlab.harness.drivers import Ask, find
from searchlab.harness.runs import Call, Oracle, Run, Runner
from searchlab.viewer.tracer import files_beside, is_followed
from searchlab.viewer.watching import wrapped

# Waiting at the prompt costs no CPU time, but stepping through code does.
_TIME_FACTOR = 1000


class _Stopper:
    """Counts lines as the tracer does, and hands over to pdb at the one that is wanted."""

    def __init__(self, module: str, tick: int) -> None:
        self._names, self._lines_left = files_beside(module), tick

    def on_call(self, frame: FrameType, event: str, argument: Any) -> Any:
        code = frame.f_code
        return (
            self.on_event if self._names[code.co_filename] and is_followed(code.co_name) else None
        )

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        self._lines_left -= event == "line"
        if self._lines_left or event != "line":
            return self.on_event
        debugger = pdb.Pdb(skip=["searchlab.*", "branchmark.*"], nosigint=True, readrc=False)
        debugger.set_trace(frame)
        debugger.set_step()
        frame.f_trace_opcodes = False  # From Python 3.13, `set_trace` stops at an instruction.
        debugger.trace_dispatch(frame, event, argument)
        return frame.f_trace


def drive(function: Any, payload: dict[str, Any], ask: Ask) -> Any:
    random.seed(payload["seed"])
    previous = sys.gettrace()
    sys.settrace(_Stopper(payload["module"], payload["tick"]).on_call)
    try:
        return find(payload["driver"])(function, payload["payload"], ask)
    finally:
        sys.settrace(previous)


class _Stopping:
    """Stops in the last of a case's calls, which is the one that was traced."""

    def __init__(self, student: Runner, module: str, tick: int, calls_before: int) -> None:
        self._student, self._calls_before = student, calls_before
        self._stop = {"module": module, "tick": tick}

    def run(self, call: Call, oracle: Oracle | None = None) -> Run:
        self._calls_before -= 1
        if self._calls_before == -1:
            call = wrapped(call, f"{__name__}:drive", **self._stop)._replace(
                time_factor=_TIME_FACTOR
            )
        return self._student.run(call, oracle)


def stop_at_wrong_step(replayer: Replayer, confined: Replay) -> None:
    """`replayer` runs the code in this process. Where nothing is wrong, stops at its first line."""
    subject = confined.subject
    with redirect_stdout(io.StringIO()):
        replay = replayer.replay(subject, confined.needs_history)
        timeline = replayer.timeline(replay)
        student = replayer.prepared(subject, replay.needs_history)
    event = None if timeline.wrong is None else timeline.moments[timeline.wrong].event
    tick, calls_before = (event.tick, timeline.trace.runs_before) if event else (1, 0)
    stopping = _Stopping(student, replayer.assignment.id, tick, calls_before)
    subject.judge.check.run(stopping, subject.case)
