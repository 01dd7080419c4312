"""Picks a moment of a traced run, and variables that are worth asking for there."""

from __future__ import annotations

import ast
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from branchmark.oral.listing import Module, line_called
from branchmark.oral.subject import Question, Subject
from searchlab.checking.base import Case
from searchlab.harness.runs import Run
from searchlab.text import listing
from searchlab.viewer.tracer import ASK, LINE, RETURN
from searchlab.viewer.watching import Event, Trace

_NUMBER = re.compile(r"-?\d{1,6}(\.\d{1,4})?")
# Nothing in it is cut short, has no printed form, or is a float with a long tail.
_COLLECTION = re.compile(r"[\[({](?!.*\.\d{5})[^<…`]{1,60}[\])}]")
_TIMES = ("first", "second", "third", "fourth")
_LONGEST_CALL = 70
_SIMPLE = (ast.Assign, ast.AugAssign, ast.AnnAssign, ast.Return, ast.Expr)
# A line with one of these runs more than once each time.
_LOOPING = (ast.comprehension, ast.Lambda)


class _Moment(NamedTuple):
    words: str
    event: Event
    # A step of the search is easier to find than a call, and a call than a line.
    ease: int


def ask_for_variables(
    subject: Subject,
    case: Case,
    run: Run,
    trace: Trace,
    modules: Mapping[str, Module],
    rng: random.Random,
) -> Question | None:
    def held(event: Event) -> dict[str, str]:
        pairs = (variable.partition(" = ") for variable in event.variables)
        return {name: subject.tidy(value) for name, _, value in pairs if name.isidentifier()}

    seen = defaultdict(set)
    for event in trace.events:
        for name, value in held(event).items():
            seen[name].add(value)
    outermost = subject.tidy(trace.calls[0].signature) if trace.calls else ""
    options = []
    for words, event, ease in _moments(subject, case, run, trace, modules):
        worth = {
            name: _worth(value) + (len(seen[name]) > 1)
            for name, value in held(event).items()
            if _worth(value) and name[0] != "_" and f"{name}={value}" not in words + outermost
        }
        # Of variables that hold the same, one is enough.
        by_value = {held(event)[name]: name for name in sorted(worth, key=worth.__getitem__)}
        names = sorted(by_value.values(), key=lambda name: -worth[name])[:2]
        if names and worth[names[0]] > 2:
            score = ease + sum(worth[name] for name in names)
            options.append((score, words, {name: held(event)[name] for name in sorted(names)}))
    if not options:
        return None
    best = max(score for score, _, _ in options)
    _, words, values = rng.choice([option for option in options if option[0] == best])
    asked = listing([f"`{name}`" for name in values])
    return Question(
        f"{words[0].upper()}{words[1:]}. What {'do' if len(values) > 1 else 'does'} {asked} hold"
        " at that moment?",
        ", ".join(f"`{name} = {value}`" for name, value in values.items()),
    )


def _worth(value: str) -> int:
    """What a variable starts with tells little of what the student knows."""
    if _NUMBER.fullmatch(value):
        return 1 if value in ("0", "1", "-1") else 3
    if _COLLECTION.fullmatch(value):
        return 3 if "," in value else 1
    return int(value in ("inf", "-inf"))


def _moments(
    subject: Subject, case: Case, run: Run, trace: Trace, modules: Mapping[str, Module]
) -> Iterator[_Moment]:
    main, steps = next(iter(modules)), [step[:2] for step in run.steps]
    signatures = Counter(call.signature for call in trace.calls)
    simple = {where for module in modules.values() for where in _simple_lines(module)}
    times: Counter[str] = Counter()
    for event in trace.events:
        line = line_called(event.where, main)
        if event.kind == ASK and 0 <= event.steps < len(steps):
            step = steps[event.steps]
            doing = subject.moment(case, run.steps[event.steps])
            if doing and steps.index(step) == event.steps:
                again = " for the first time" * (steps.count(step) > 1)
                yield _Moment(f"{line} {doing}{again}", event, 3)
        elif event.kind == RETURN and signatures[trace.calls[event.call].signature] == 1:
            call = subject.tidy(trace.calls[event.call].signature)
            if trace.calls[event.call].caller < 0:
                yield _Moment(f"{line} is about to return the answer", event, 0)
            elif len(call) <= _LONGEST_CALL and not set(call) & set("<…`"):
                yield _Moment(f"the call `{call}` is about to return", event, 1)
        elif event.kind == LINE and event.where in simple and not trace.cut_short:
            times[event.where] += 1
            if 1 < times[event.where] <= len(_TIMES):
                nth = _TIMES[times[event.where] - 1]
                yield _Moment(f"{line} is about to run for the {nth} time", event, 1)


def _simple_lines(module: Module) -> Iterator[str]:
    """Those that hold one whole statement, so that a person counts their runs as Python does."""
    statements = [node for node in module.nodes if isinstance(node, ast.stmt)]
    starts = Counter(node.lineno for node in statements)
    for node in statements:
        is_alone = node.lineno == node.end_lineno and starts[node.lineno] == 1
        loops = any(isinstance(part, _LOOPING) for part in ast.walk(node))
        if isinstance(node, _SIMPLE) and is_alone and not loops:
            yield f"{module.name}:{node.lineno}"
