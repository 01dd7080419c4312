"""`check.py --show`: draws the student's own search on a visible case."""

from __future__ import annotations

import os
import sys
import webbrowser

from searchlab.checking.feedback import Mistake, explain_fault
from searchlab.checking.tally import Failure
from searchlab.harness.runs import Cause, Run
from searchlab.kit.checker import Checker
from searchlab.kit.frozen import Kit, KitError, VisibleTest
from searchlab.viewer.page import write_page
from searchlab.viewer.timeline import Timeline

PAGE = "search.html"


class NeverRan(Exception):
    """The function is missing or not written, so there is no search. The message says which."""


def show(kit: Kit, tests: list[VisibleTest], number: int | None) -> int:
    """Draws case `number` of the first test, or else the first failure, or else the last case."""
    tests = [test for test in tests if test.groups]
    if not tests:
        raise KitError("that test runs on Gradescope only, so there is nothing to draw")
    with Checker(kit) as checker:
        test, place = (tests[0], number) if number is not None else most_telling(checker, tests)
        try:
            timeline, mistake = draw_case(checker, test, place)
        except NeverRan as reason:
            print(f"There is no search to draw. {reason}")
            return 1
        others = _failed_elsewhere(checker, test, place)
    title, which = f"Test {test.number}: {test.title}", f"case {place} of {len(test.cases())}"
    path = kit.folder / PAGE
    try:
        write_page(
            path, title, f"{kit.title}, {which}", {"Your code": timeline}, kit.folder, mistake
        )
    except OSError as error:
        raise KitError(f"{path} cannot be written: {error.strerror}") from error
    verdict = "fails" if timeline.finding else "passes"
    print(f"{title}\nYour code {verdict} {which}. It is drawn in {path}")
    for other in others[: not timeline.finding]:
        print(f"Test {other.number} asks more of this case, and fails: {other.title}")
    print(f"For another case: python check.py --show {test.number} --case N")
    if sys.stdout.isatty() and has_desktop():
        webbrowser.open(path.as_uri())
    return 0


def draw_case(checker: Checker, test: VisibleTest, place: int) -> tuple[Timeline, Mistake | None]:
    """The run on a case, judged by what this test asks. Places count from 1."""
    group, case = test.case(place)
    run = checker.run_on(test, group, case)
    if run.fault and _never_ran(run):
        raise NeverRan(explain_fault(test.function, run.fault))
    finding = checker.finding(test, group, case, run)
    timeline = Timeline.follow(
        group.check, checker.student, checker.kit.assignment, case, group.key(case), run, finding
    )
    return timeline, checker.diagnose(group, Failure(case, run, finding)) if finding else None


def _failed_elsewhere(checker: Checker, test: VisibleTest, place: int) -> list[VisibleTest]:
    """The other tests that judge this case, and report it as their failure."""
    group, case = test.case(place)
    sharing = (other for other in checker.kit.tests if other is not test and group in other.groups)
    return [
        other for other in sharing if (found := checker.failure(other)) and found[1].case is case
    ]


def most_telling(checker: Checker, tests: list[VisibleTest]) -> tuple[VisibleTest, int]:
    """A test, and the place of its failing or last case. A function not yet written comes last."""
    passing = []
    for test in tests:
        found = checker.failure(test)
        if found is None:
            passing.append(test)
        elif not _never_ran(found[1].run):
            return test, test.place_of(found[1].case)
    test = (passing or tests)[0]
    return test, len(test.cases())


def has_desktop() -> bool:
    """Without one, `webbrowser` may start a text browser, which cannot show the page."""
    return sys.platform != "linux" or bool({"DISPLAY", "WAYLAND_DISPLAY"} & os.environ.keys())


def _never_ran(run: Run) -> bool:
    causes = (Cause.UNLOADABLE, Cause.MISSING, Cause.UNWRITTEN)
    return run.fault is not None and run.fault.cause in causes
