"""The visible tests' latest results. After a save it checks what changed, and then the rest."""

from __future__ import annotations

import threading
import traceback
from typing import Any

from searchlab.checking.feedback import explain_fault, explain_load_problems
from searchlab.harness.runs import Cause
from searchlab.kit.checker import Checker, Marked
from searchlab.kit.frozen import Kit, KitError
from searchlab.lab.saves import Sources, touched
from searchlab.lab.seats import Interrupted, Seat

# How long a page waits for news before it asks again.
LONGEST_WAIT = 25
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
                problem, notes = self._check(save)
            except Interrupted:
                continue
            except KitError as error:
                problem, notes = str(error), []
            except Exception as error:
                traceback.print_exc()
                problem, notes = (
                    f"The lab could not run the tests, and it is not your fault: {error}",
                    [],
                )
            with self._news:
                self._checked_save, self._problem, self._notes = save, problem, notes
                self._announce()

    def _check(self, save: int) -> tuple[str, list[str]]:
        # What a function depends on can be hidden from `touched`, so the rest run too.
        tests = sorted(self._tests, key=lambda test: test.number not in self._stale)
        with self._seat.taken() as checker:
            for marked in checker.mark(tests):
                result = _result(checker, marked)
                with self._news:
                    if self._save != save or self._seat.is_interrupted:
                        raise Interrupted
                    self._results[marked.test.number] = result
                    self._stale.discard(marked.test.number)
                    self._problem = _load_fault(checker)
                    self._announce()
            name, skipped = self._kit.solution.name, checker.student.load_problems
            return _load_fault(checker), explain_load_problems(name, skipped)


def _load_fault(checker: Checker) -> str:
    fault = checker.student.unloadable
    return explain_fault("", fault) if fault else ""


def _result(checker: Checker, marked: Marked) -> dict[str, Any]:
    """`case` is the one that is best watched: the failure, or else the last."""
    result = {"earned": marked.earned, "report": marked.output, "note": marked.note}
    if not (found := checker.failure(marked.test)):
        return result | {"status": "pass", "case": len(marked.test.cases())}
    case, run, _ = found[1]
    status = _STATUSES.get(run.fault.cause, "fail") if run.fault else "fail"
    return result | {"status": status, "case": marked.test.place_of(case)}
