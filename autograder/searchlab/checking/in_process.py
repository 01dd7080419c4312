"""Runs a case in this process, where `print`, `breakpoint` and debuggers work as usual."""

from __future__ import annotations

import itertools
import json
import random
from collections.abc import Callable
from typing import Any

from searchlab.checking.base import Case, Check
from searchlab.harness import plain
from searchlab.harness.drivers import OutOfNodes, find
from searchlab.harness.runs import Call, Limits, Oracle, Run, Step, refusal, seed_of
from searchlab.text import printable, show

MOST_STEPS_PRINTED = 60


class InProcess:
    """Prints each step as it is taken. It has no time limit, and catches no exception."""

    def __init__(self, function: Any, describe: Callable[[Step], str], nodes: int) -> None:
        self._function, self._describe, self._nodes = function, describe, nodes

    def run(self, call: Call, oracle: Oracle | None = None) -> Run:
        run, most = Run(), int(self._nodes * call.node_factor)

        def ask(kind: str, subject: Any, waits: bool = True) -> Any:
            assert oracle
            step = Step(kind, _as_sent(subject))
            try:
                answer = oracle(kind, step.subject)
            except (LookupError, TypeError, ValueError) as error:
                raise ValueError(refusal(error)) from None
            run.steps.append(step)
            self._print(step, len(run.steps))
            if len(run.steps) > most:
                raise OutOfNodes(f"the search has taken {most:,} steps, and is stopped")
            return _as_sent(answer)

        random.seed(seed_of(call))
        returned = find(call.driver)(self._function, _copied(call.payload), ask)
        run.value = _copied(returned)
        return run

    def _print(self, step: Step, number: int) -> None:
        if number <= MOST_STEPS_PRINTED:
            print(printable(f"  step {number}: {self._describe(step)}"))
        elif number == MOST_STEPS_PRINTED + 1:
            print("  ... and more steps")


def _as_sent(data: Any) -> Any:
    return json.loads(json.dumps(data))


def _copied(value: Any) -> Any:
    return plain.decode(plain.encode(value))


def run_case(check: Check, function: Any, case: Case, nodes: int = Limits.nodes) -> Any:
    """Calls `function` as the check does, and returns what comes back."""
    runner = InProcess(function, lambda step: check.describe(case, step), nodes)
    return check.run(runner, case).value


def announced(function: Any) -> Any:
    """`function`, printing what each call returns, for a case that calls it more than once."""
    numbers = itertools.count(1)

    def announcing(*arguments: Any) -> Any:
        returned = function(*arguments)
        print(printable(f"  call {next(numbers)} returns {show(returned)}"))
        return returned

    return announcing


def arguments_of(check: Check, case: Case) -> tuple[Any, ...]:
    """What the check would call the student's function with."""
    calls: list[tuple[Any, ...]] = []
    run_case(check, lambda *arguments: calls.append(arguments), case)
    return calls[0]
