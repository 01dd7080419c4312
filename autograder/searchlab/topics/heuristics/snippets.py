"""Python that asks a heuristic about the states that a failure shows."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from searchlab.checking.base import Check
from searchlab.checking.snippets import Snippet, Writer
from searchlab.checking.spelling import call
from searchlab.checking.tally import Failure
from searchlab.problems.eight_puzzle import GOAL, STATES
from searchlab.topics.heuristics.strong_check import StrongHeuristicCheck


def on_states_shown(function: str, failure: Failure, extra: Sequence[Any]) -> Snippet | None:
    """Of a great many states: the one that raised, or those whose calls the finding lists."""
    _, run, finding = failure
    if run.fault and run.steps:
        calls: list[str] = [call(function, tuple(run.steps[-1].subject), *extra)]
    else:
        listed = [] if run.fault else finding.problem.split("\n")
        calls = [line for line in listed if line.startswith(f"{function}(")]
    return Snippet([f"print({each})" for each in calls]) if calls else None


def _strong(check: Check, failure: Failure, key: Any) -> Snippet:
    function = check.function
    if shown := on_states_shown(function, failure, ()):
        return shown
    if failure.run.fault or failure.run.value[1] is None:
        lines = [
            f"print('At the goal:', {call(function, GOAL)})",
            f"_, lines, entries = drive_cost({function}, None, print)",
            "print('Lines for each call:', lines, 'Entries kept:', entries)",
        ]
        return Snippet(lines, (f"from {StrongHeuristicCheck.__module__} import drive_cost",))
    lines = [f"print('On average:', sum(map({function}, every_state())) / {STATES:_})"]
    return Snippet(lines, ("from searchlab.problems.eight_puzzle import every_state",))


SNIPPETS: dict[type, Writer] = {StrongHeuristicCheck: _strong}
