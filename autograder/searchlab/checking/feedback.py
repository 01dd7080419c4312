"""The text of a failed test."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Sequence
from typing import Any

from searchlab.checking.base import Case, Check, Finding
from searchlab.checking.base import Mistake as Mistake
from searchlab.harness.runs import BEFORE_ANY_CASE, Cause, Fault, Run
from searchlab.text import count, place, printable

WIDTH = 92

# For each cause: the headline, and what to try.
_FAULTS = {
    Cause.UNLOADABLE: ("Your file could not be loaded.", ""),
    Cause.MISSING: ("`{}` is missing.", ""),
    Cause.UNWRITTEN: ("`{}` is not written yet.", ""),
    Cause.EXCEPTION: ("`{}` raised an exception.", ""),
    Cause.RECURSION: (
        "`{}` recursed without end.",
        "Check that each call gets closer to a case that returns at once.",
    ),
    Cause.MEMORY: ("`{}` ran out of memory.", "Look for a collection that never stops growing."),
    Cause.EXIT: ("`{}` stopped the program and gave no answer.", ""),
    Cause.SLOW: (
        "Too slow: `{}` ran out of time, so its answer was not judged.",
        "Look for a loop that cannot end, or for work that is done over and over.",
    ),
    Cause.NODES: (
        "Too slow: `{}` searched too much, so its answer was not judged.",
        "Look for states that are searched over and over.",
    ),
    Cause.PROTOCOL: ("`{}` gave no answer that the grader could read.", ""),
    Cause.NOT_RUN: ("Too slow: `{}` was not run for this test.", ""),
    Cause.GIVEN_UP: ("`{}` was not run for this test.", ""),
}


def explain(
    check: Check,
    case: Case,
    run: Run,
    key: Any,
    finding: Finding,
    mistake: Mistake | None,
    *others: Mistake,
) -> str:
    parts = [explain_fault(check.function, run.fault) if run.fault else wrap(finding.problem)]
    if not (run.fault and run.fault.cause in BEFORE_ANY_CASE):
        parts.append(check.draw(case, run, key))
    if finding.expected:
        parts.append(f"{_labelled('Expected', finding.expected)}\n{_labelled('Got', finding.got)}")
    if finding.why:
        # The line that asked is seldom the one that decided to, so none is named.
        parts.append(wrap(f"First wrong step: {finding.why}"))
    for _, title, next_step in [mistake, *others] if mistake else []:
        parts.append(f"Mistake: {title}\n{wrap(f'Next step: {next_step}')}")
    if run.printed:
        parts.append("Your code printed:\n" + textwrap.indent(run.printed.rstrip(), "  | "))
    return printable("\n\n".join(filter(None, parts)))


def as_one(mistakes: Sequence[Mistake]) -> Mistake | None:
    """For a place that has room for one name and one next step."""
    if not mistakes:
        return None
    slugs, titles, steps = zip(*mistakes)
    return Mistake(slugs[0], ". Also: ".join(titles), " ".join(steps))


def explain_fault(function: str, fault: Fault) -> str:
    headline, advice = _FAULTS[fault.cause]
    if fault.cause is Cause.UNLOADABLE and fault.message.startswith(f"`{function}` is not"):
        headline = ""  # The rest of the file did load.
    lines = [headline.format(function)]
    if fault.cause is not Cause.UNWRITTEN and not fault.message.startswith("MemoryError"):
        lines.append(fault.message)
    if fault.where:
        lines.append(f"At {place(fault.where)}:  {fault.source}")
    return printable("\n".join(filter(None, [*lines, advice])))


def explain_pass(cases: int) -> str:
    return f"Passed {count(cases, 'case')}."


def explain_load_problems(filename: str, problems: dict[int, str]) -> list[str]:
    """A note for each top-level statement that had to be skipped. Each advice is given once."""
    notes = []
    for line, message in sorted(problems.items())[:5]:
        what, _, advice = message.partition("\n")
        notes += [f"{filename}, line {line}, failed while loading and was skipped. {what}", advice]
    return [printable(note) for note in dict.fromkeys(notes) if note]


def explain_breakpoints(places: Iterable[str]) -> list[str]:
    """A note for each breakpoint that a worker passed over."""
    return [
        printable(f"{place(where)}, has a breakpoint. The tests ran on without stopping there.")
        for where in places
    ]


def wrap(text: str) -> str:
    return "\n".join(textwrap.fill(line, WIDTH) for line in text.split("\n"))


def _labelled(label: str, text: str) -> str:
    return f"{label + ':':<10}" + text.replace("\n", "\n" + " " * 10)
