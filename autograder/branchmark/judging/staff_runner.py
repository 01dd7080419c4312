"""Runs the staff's own code in this process, as a worker would run a student's."""

from __future__ import annotations

import pickle
import random
import signal
import sys
import threading
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any

from searchlab.harness import plain
from searchlab.harness.drivers import OutOfNodes, find
from searchlab.harness.runs import Call, Cause, Fault, Limits, Oracle, Run, Step, refusal, seed_of


class _OutOfTime(BaseException):
    pass


class LocalRunner:
    """For references and models of mistakes only: nothing here confines the code."""

    def __init__(self, load: Callable[[], Mapping[str, Any]], limits: Limits) -> None:
        self._load, self._limits = load, limits
        self._names: Mapping[str, Any] | None = None

    def run(self, call: Call, oracle: Oracle | None = None) -> Run:
        if self._names is None or call.fresh:
            self._names = self._load()
        run, nodes = Run(), self._limits.nodes * call.node_factor

        def ask(kind: str, subject: Any, waits: bool = True) -> Any:
            assert oracle
            try:
                answer = oracle(kind, subject)
            except (LookupError, TypeError, ValueError) as error:
                raise ValueError(refusal(error)) from error
            run.steps.append(Step(kind, subject))
            if len(run.steps) > nodes:
                raise OutOfNodes
            return answer

        function, payload = self._names[call.function], pickle.loads(pickle.dumps(call.payload))
        try:
            _limit_time(self._limits.call_seconds * call.time_factor)
            try:
                run.value = plain.decode(plain.encode(find(call.driver)(function, payload, ask)))
            finally:
                _limit_time(0)
        except OutOfNodes:
            run.fault = Fault(Cause.NODES, "")
        except _OutOfTime:
            run.fault = Fault(Cause.SLOW, "")
        except RecursionError:
            run.fault = Fault(Cause.RECURSION, "")
        except Exception as error:
            run.fault = Fault(Cause.EXCEPTION, f"{type(error).__name__}: {error}")
        return run


def _stop(*_: object) -> None:
    raise _OutOfTime


def _limit_time(seconds: float) -> None:
    """A model of a mistake may loop without end, just as the mistake does."""
    if sys.platform != "win32" and threading.current_thread() is threading.main_thread():
        _listen()
        # It repeats, because an exception in a callback of the garbage collector is swallowed.
        signal.setitimer(signal.ITIMER_VIRTUAL, seconds, seconds and 0.05)


@cache
def _listen() -> None:
    signal.signal(signal.SIGVTALRM, _stop)


class SeededRunner(LocalRunner):
    """Seeds `random` as a worker does, so that the code makes the same choices."""

    def run(self, call: Call, oracle: Oracle | None = None) -> Run:
        state = random.getstate()
        random.seed(seed_of(call))
        try:
            return super().run(call, oracle)
        except SystemExit as error:
            return Run(fault=Fault(Cause.EXIT, f"SystemExit: {error}"))
        finally:
            random.setstate(state)
