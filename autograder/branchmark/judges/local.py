"""Runs the staff's own code in this process, as a worker would run a student's."""

from __future__ import annotations

import copy
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from types import ModuleType
from typing import Any

from searchlab.harness import plain
from searchlab.harness.drivers import OutOfNodes, find
from searchlab.harness.runs import Call, Cause, Fault, Limits, Oracle, Run, Step


class _OutOfTime(BaseException):
    pass


def load_source(source: str, filename: str) -> ModuleType:
    # Dataclasses look their module up by name while they are being defined.
    module = sys.modules["_staff_code"] = ModuleType("_staff_code")
    exec(compile(source, filename, "exec", dont_inherit=True), vars(module))
    return module


class LocalRunner:
    """For references and models of mistakes only: nothing here confines the code."""

    def __init__(self, load: Callable[[], Mapping[str, Any]], limits: Limits) -> None:
        self._load, self._limits = load, limits
        self._names: Mapping[str, Any] | None = None

    def run(self, call: Call, oracle: Oracle | None = None) -> Run:
        if self._names is None or call.fresh:
            self._names = self._load()
        run, nodes = Run(), self._limits.nodes * call.node_factor

        def ask(kind: str, subject: Any) -> Any:
            assert oracle
            run.steps.append(Step(kind, subject))
            if len(run.steps) > nodes:
                raise OutOfNodes
            return oracle(kind, subject)

        function, payload = self._names[call.function], copy.deepcopy(call.payload)
        try:
            with _time_limit(self._limits.call_seconds * call.time_factor):
                run.value = plain.decode(plain.encode(find(call.driver)(function, payload, ask)))
        except OutOfNodes:
            run.fault = Fault(Cause.NODES, "")
        except _OutOfTime:
            run.fault = Fault(Cause.SLOW, "")
        except RecursionError:
            run.fault = Fault(Cause.RECURSION, "")
        except Exception as error:
            run.fault = Fault(Cause.EXCEPTION, f"{type(error).__name__}: {error}")
        return run


@contextmanager
def _time_limit(seconds: float) -> Iterator[None]:
    """A model of a mistake may loop without end, just as the mistake does."""
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return

    def stop(*_: object) -> None:
        raise _OutOfTime

    previous = signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)
