"""The visible tests' latest results. After a save it checks what changed, and then the rest."""

from __future__ import annotations

import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from searchlab.checking.feedback import explain_breakpoints, explain_fault, explain_load_problems
from searchlab.checking.snippets import split
from searchlab.harness.newer_syntax import warnings_for
from searchlab.harness.runs import Cause
from searchlab.kit.checker import Checker
from searchlab.kit.frozen import Kit, KitError, VisibleTest
from searchlab.lab.saves import Sources, touched
from searchlab.lab.seats import Interrupted, Seat, missing_packages
from searchlab.text import listing

# How long a page waits for news before it asks again.
LONGEST_WAIT = 25
_NOT_RUN = {"status": "unloaded", "earned": 0}
_STATUSES = {Cause.UNWRITTEN: "unwritten", Cause.MISSING: "unwritten", Cause.UNLOADABLE: "unloaded"}


class Scoreboard:
    def __init__(self, kit: Kit) -> None:
        self._kit, self._seat = kit, Seat(kit)
        self._tests = [test for test in kit.tests if test.groups]
        self._news = threading.Condition()
        self._sources: Sources = {}
        # `revision` counts every change here, and `save` the student's saves.
        self._revision = self._save = self._checked_save = 0
        self._results: dict[str, dict[str, Any]] = {}
        # Tests whose code has changed since their result.
        self._stale: set[str] = set()
        self._problem = ""
        self._notes: list[str] = []
        self._is_closed = False
        threading.Thread(target=self._work, daemon=True).start()

    def saved(self, sources: Sources) -> None:
        everything = {test.function for test in self._tests}
        functions = touched(self._sources, sources, self._kit.solution, everything)
        with self._news:
            self._seat.interrupt()
            self._sources, self._save = sources, self._save + 1
            self._stale |= {test.number for test in self._tests if test.function in functions}
            self._announce()

    def after(self, revision: int) -> dict[str, Any]:
        """The state of things, once it is not that of `revision`."""
        with self._news:
            self._news.wait_for(lambda: self._revision != revision, LONGEST_WAIT)
            return {
                "revision": self._revision,
                "save": self._save,
                "checking": self._checked_save != self._save,
                "results": dict(self._results),
                "stale": sorted(self._stale),
                "problem": self._problem,
                "notes": self._notes,
            }

    def close(self) -> None:
        with self._news:
            self._is_closed = True
            self._announce()
        self._seat.close()

    def _announce(self) -> None:
        self._revision += 1
        self._news.notify_all()

    def _work(self) -> None:
        while True:
            with self._news:
                self._news.wait_for(lambda: self._checked_save != self._save or self._is_closed)
                if self._is_closed:
                    return
                save = self._save
                self._seat.interrupt()
            try:
                self._check(save)
            except Interrupted:
                continue
            except KitError as error:
                self._give_up(save, str(error))
            except Exception as error:
                traceback.print_exc()
                self._give_up(save, f"The lab itself failed to run the tests.\n{error!r}")

    def _check(self, save: int) -> None:
        # What a function depends on can be hidden from `touched`, so the rest run too.
        tests = sorted(self._tests, key=lambda test: test.number not in self._stale)
        missing = missing_packages(self._kit)
        with self._seat.taken() as checker:
            for test in tests:
                result = _result(checker, test, missing)
                with self._publishing(save):
                    self._results[test.number] = result
                    self._stale.discard(test.number)
                    fault = checker.student.unloadable
                    self._problem = explain_fault(test.function, fault) if fault else ""
            notes = self._notes_on(checker, missing)
        with self._publishing(save):
            self._checked_save, self._notes = save, notes

    def _notes_on(self, checker: Checker, missing: list[str]) -> list[str]:
        notes = warnings_for(self._kit.solution, self._kit.python)
        if skipped := explain_load_problems(self._kit.solution.name, checker.student.load_problems):
            notes.append("\n".join(["Part of your file was skipped.", *skipped]))
        for where, function in checker.student.breakpoints.items():
            own = [test for test in self._tests if test.function == function] or self._tests
            test = next(filter(checker.failure, own), own[0])
            advice = f"To stop there: python check.py --debug {test.number}"
            notes.append("\n".join([*explain_breakpoints([where]), advice]))
        if missing:
            advice = "Run this, and then save: python -m pip install -r requirements.txt"
            notes.append(f"Part of this assignment needs the package {listing(missing)}.\n{advice}")
        return notes

    def _give_up(self, save: int, problem: str) -> None:
        with self._news:
            self._results = {test.number: _NOT_RUN for test in self._tests}
            self._checked_save, self._problem, self._notes = save, problem, []
            self._announce()

    @contextmanager
    def _publishing(self, save: int) -> Iterator[None]:
        with self._news:
            if self._save != save or self._seat.is_interrupted:
                raise Interrupted
            yield
            self._announce()


def _result(checker: Checker, test: VisibleTest, missing: list[str]) -> dict[str, Any]:
    """`case` is the one that is best watched: the failure, or else the last."""
    try:
        [marked] = checker.mark([test])
    except ModuleNotFoundError as error:
        if error.name not in missing:
            raise
        return _NOT_RUN
    report, python = split(marked.output)
    result = {"earned": marked.earned, "report": report, "python": python, "note": marked.note}
    if not (found := checker.failure(test)):
        return result | {"status": "pass", "case": len(test.cases())}
    case, run, _ = found[1]
    if missing and run.fault and run.fault.message.startswith("ModuleNotFoundError"):
        return _NOT_RUN
    status = _STATUSES.get(run.fault.cause, "fail") if run.fault else "fail"
    return result | {"status": status, "case": test.place_of(case)}
