"""`check.py --debug`: runs a test's case in this process, where a debugger can stop it."""

from __future__ import annotations

import io
import linecache
import random
import sys
import traceback
from bdb import BdbQuit
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout, suppress
from importlib import import_module
from pathlib import Path
from types import TracebackType
from typing import Any
from unittest.mock import patch

from searchlab.checking.base import Case, Finding
from searchlab.checking.in_process import run_case
from searchlab.checking.snippets import Snippet, first_call, snippet_for, split
from searchlab.checking.tally import Failure
from searchlab.harness.drivers import OutOfNodes
from searchlab.harness.metering import untraced
from searchlab.harness.own_files import OwnFiles
from searchlab.harness.runs import seed_of
from searchlab.interfaces.bridge import MODULE as ADAPTED
from searchlab.kit.checker import Checker
from searchlab.kit.frozen import Group, Kit, KitError, VisibleTest
from searchlab.kit.own_code import CodeFailed, OwnCode
from searchlab.kit.showing import most_telling
from searchlab.text import count, printable, show

_LINES = "<the case>"
_MOST_FRAMES = 12


def debug(kit: Kit, tests: list[VisibleTest], number: int | None) -> int:
    """Runs case `number` of the first test, or else the first failure, or else every case.

    It returns 1 if the test fails. An exception of the student's is left for a debugger to catch.
    """
    tests = [test for test in tests if test.groups]
    if not tests:
        raise KitError("that test runs on Gradescope only, so there is no case to run")
    with Checker(kit) as checker:
        test = tests[0] if number is not None else most_telling(checker, tests)[0]
        found = checker.failure(test)
        if number is None and found:
            number = test.place_of(found[1].case)
        places = range(1, len(test.cases()) + 1) if number is None else [number]
        runs = {place: _judged(checker, test, *test.case(place)) for place in places}
        print(f"Test {test.number}: {test.title}\n")
        earlier: list[Case] = []
        if found and found[1].case is test.case(places[0])[1]:
            print(split(checker.run(test).output)[0])
            earlier = _cases_needed_first(checker, test, *found)
        else:
            print(f"This test {'fails on another case' if found else 'passes'}.")
        if not any(snippet_for(*run) for run in runs.values()):
            return 1
        path, skipped = checker.student.path, list(checker.student.load_problems)
    try:
        own = OwnCode(path, skipped)
    except CodeFailed as error:
        print(printable(str(error)))
        return 1
    sys.excepthook = lambda _, error, entry: _report(kit.folder, error, entry)
    with suppress(BdbQuit):
        module = ADAPTED if kit.bridge else own.path.stem
        function = getattr(import_module(module), test.function)
        for place, (check, failure, key) in runs.items():
            print(f"\nRunning case {place} of {len(test.cases())} here, with no time limit.")
            if earlier:
                print(f"It fails only after {count(len(earlier), 'earlier case')}, run unseen.")
                print("So your code remembers something from one call to the next.")
            for case in earlier:
                with _unseen():
                    run_case(check, function, case, kit.limits.nodes)
            snippet = snippet_for(check, failure, key)
            if snippet and snippet.is_exact:
                with suppress(LookupError):
                    random.seed(seed_of(first_call(check, failure.case)[0]))
                _execute(snippet, module, test.function)
            else:
                print(printable(show(run_case(check, function, failure.case, kit.limits.nodes))))
    return 1 if found else 0


def _judged(
    checker: Checker, test: VisibleTest, group: Group, case: Case
) -> tuple[Any, Failure, Any]:
    """What `snippet_for` takes. A run that passes has an empty finding."""
    run = checker.run_on(test, group, case)
    finding = checker.finding(test, group, case, run) or Finding("")
    return group.check, Failure(case, run, finding), group.key(case)


def _cases_needed_first(
    checker: Checker, test: VisibleTest, group: Group, failure: Failure
) -> list[Case]:
    """The group's earlier cases, if the failure does not come up in a newly loaded file."""
    earlier, fault = group.cases[: group.index(failure.case)], failure.run.fault
    if not earlier or (fault and not fault.is_cheap) or group.check.is_timed(failure.case):
        return []
    checker.student.close()
    alone = group.check.run(checker.student, failure.case)
    return [] if checker.finding(test, group, failure.case, alone) else earlier


@contextmanager
def _unseen() -> Iterator[None]:
    """Nothing in it stops at a breakpoint, prints or raises."""
    with (
        patch("sys.breakpointhook"),
        patch("pdb.set_trace"),
        untraced(),
        redirect_stdout(io.StringIO()),
        suppress(Exception, OutOfNodes),
    ):
        yield


def _execute(snippet: Snippet, module: str, function: str) -> None:
    source = snippet.source(module, function)
    print(f"\n{source}\n", flush=True)
    # So that a debugger can list the lines.
    linecache.cache[_LINES] = (len(source), None, source.splitlines(keepends=True), _LINES)
    exec(compile(source, _LINES, "exec"), {"__name__": "__case__"})


def _report(folder: Path, error: BaseException, entry: TracebackType | None) -> None:
    """The traceback, with the student's own lines alone."""
    names, frames = OwnFiles(folder), traceback.extract_tb(entry)
    own = [frame for frame in frames if names[frame.filename] not in ("", "check.py")]
    lines = traceback.format_list(own[-_MOST_FRAMES:] or frames)
    sys.stdout.flush()
    text = "".join(lines + traceback.format_exception_only(error))
    print(f"Traceback (most recent call last):\n{printable(text)}", end="", file=sys.stderr)
