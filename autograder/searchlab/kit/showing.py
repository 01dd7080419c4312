"""`check.py --show`: draws the student's own search on a visible case."""

from __future__ import annotations

import os
import sys
import webbrowser

from searchlab.checking.base import ASPECTS, Case
from searchlab.checking.feedback import explain_fault
from searchlab.checking.tally import Failure
from searchlab.harness.runs import Cause, Run
from searchlab.kit.checker import Checker
from searchlab.kit.frozen import Group, Kit, KitError, VisibleTest
from searchlab.text import count
from searchlab.viewer.page import write_page
from searchlab.viewer.timeline import Timeline

PAGE = "search.html"


def show(kit: Kit, tests: list[VisibleTest], number: int | None) -> int:
    """Draws case `number` of the first test, or else the first failure, or else the last case."""
    tests = [test for test in tests if test.groups]
    if not tests:
        raise KitError("that test runs on Gradescope only, so there is nothing to draw")
    with Checker(kit) as checker:
        test, place = (tests[0], number) if number is not None else _most_telling(checker, tests)
        cases = _cases_of(test)
        if not 1 <= place <= len(cases):
            raise KitError(
                f"test {test.number} has {count(len(cases), 'case')}, so no case {place}"
            )
        group, case = cases[place - 1]
        # Running the earlier cases first brings out a fault that depends on them.
        failure = checker.tally(group).failures.get(test.aspect)
        if failure is None or failure.case is not case:
            failure = None
        run = failure.run if failure else group.check.run(checker.student, case)
        if run.fault and _never_ran(run):
            print(f"There is no search to draw. {explain_fault(test.function, run.fault)}")
            return 1
        found = group.check.failures(case, run, group.key(case))
        finding = next((found[a] for a in (test.aspect, *ASPECTS) if a in found), None)
        timeline = Timeline.follow(
            group.check, checker.student, kit.assignment, case, group.key(case), run, finding
        )
        mistake = checker.diagnose(group, Failure(case, run, finding)) if finding else None
    title, which = f"Test {test.number}: {test.title}", f"case {place} of {len(cases)}"
    path = kit.folder / PAGE
    try:
        write_page(
            path, title, f"{kit.title}, {which}", {"Your code": timeline}, kit.folder, mistake
        )
    except OSError as error:
        raise KitError(f"{path} cannot be written: {error.strerror}") from error
    print(f"{title}\nYour code {'fails' if finding else 'passes'} {which}. It is drawn in {path}")
    print(f"For another case: python check.py --show {test.number} --case N")
    if sys.stdout.isatty() and _has_desktop():
        webbrowser.open(path.as_uri())
    return 0


def _cases_of(test: VisibleTest) -> list[tuple[Group, Case]]:
    return [(group, case) for group in test.groups for case in group.cases]


def _most_telling(checker: Checker, tests: list[VisibleTest]) -> tuple[VisibleTest, int]:
    """A function that is not written yet has no search, so its tests come last."""
    passing = []
    for test in tests:
        failures = (checker.tally(group).failures.get(test.aspect) for group in test.groups)
        failure = next(filter(None, failures), None)
        if failure is None:
            passing.append(test)
        elif not _never_ran(failure.run):
            return test, [case is failure.case for _, case in _cases_of(test)].index(True) + 1
    test = (passing or tests)[0]
    return test, len(_cases_of(test))


def _has_desktop() -> bool:
    """Without one, `webbrowser` may start a text browser, which cannot show the page."""
    return sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())


def _never_ran(run: Run) -> bool:
    causes = (Cause.UNLOADABLE, Cause.MISSING, Cause.UNWRITTEN)
    return run.fault is not None and run.fault.cause in causes
