"""Runs the kit's visible tests on the student's file."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from searchlab.checking.base import Case, Finding
from searchlab.checking.feedback import Mistake, as_one, explain, explain_pass, wrap
from searchlab.checking.marks import Mark, failed_aspect, hold_in_band, mark_by_cases
from searchlab.checking.naming import Lineup, Namer
from searchlab.checking.snippets import with_snippet
from searchlab.checking.tally import Failure, Tally, tally_cases
from searchlab.harness.process import Launcher, MissingPackage
from searchlab.harness.runs import Run
from searchlab.harness.student import Student
from searchlab.interfaces.student import AdaptedStudent, reworded, reworded_finding
from searchlab.kit.frozen import Group, Kit, KitError, VisibleTest


class Outcome(NamedTuple):
    passed: bool
    output: str


class Marked(NamedTuple):
    test: VisibleTest
    passed: bool
    output: str
    earned: float
    # Why it earned part of its points, if it did.
    note: str


class Checker:
    def __init__(self, kit: Kit) -> None:
        self.kit = kit
        kit.require_solution()
        try:
            launcher = Launcher(kit.requires)
        except MissingPackage as error:
            hint = "python -m pip install -r requirements.txt"
            raise KitError(f"this assignment needs the package {error}; run: {hint}") from error
        self.student = Student(kit.solution, kit.limits, launcher)
        if kit.bridge:
            files = {entry.part: entry.file for entry in kit.bridge.entries.values()}
            self.student = AdaptedStudent(kit.bridge, files, kit.solution, kit.limits, launcher)
        self._tallies: dict[Group, Tally] = {}
        self._namer = Namer(self.student)

    def __enter__(self) -> Checker:
        return self

    def __exit__(self, *_: object) -> None:
        self.student.close()

    def tally(self, group: Group) -> Tally:
        if group not in self._tallies:
            size = len(group.cases) if self.kit.part_marks else 0
            self._tallies[group] = tally_cases(
                group.check, self.student, group.cases, group.key, size=size
            )
        return self._tallies[group]

    def failure(self, test: VisibleTest) -> tuple[Group, Failure] | None:
        """The failure that the test reports, if it fails."""
        aspect = test.aspect
        if self.kit.part_marks:
            aspect = failed_aspect(aspect, self._tallies_of(test)) or aspect
        for group in test.groups:
            if failure := self.tally(group).failures.get(aspect):
                return group, failure
        return None

    def run_on(self, test: VisibleTest, group: Group, case: Case) -> Run:
        """The test's own run if it failed there, since a fault may depend on the earlier cases."""
        found = self.failure(test)
        if found and found[1].case is case:
            return found[1].run
        return group.check.run(self.student, case)

    def finding(self, test: VisibleTest, group: Group, case: Case, run: Run) -> Finding | None:
        """What this test holds against one run. Another test may ask more of it."""
        found, aspect = group.check.failures(case, run, group.key(case)), test.aspect
        if self.kit.part_marks:
            failures = {name: Failure(case, run, finding) for name, finding in found.items()}
            aspect = failed_aspect(aspect, [Tally(failures=failures)]) or aspect
        return reworded_finding(self.student, found.get(aspect))

    def run(self, test: VisibleTest) -> Outcome:
        if not (found := self.failure(test)):
            return Outcome(True, explain_pass(sum(len(group.cases) for group in test.groups)))
        group, failure = found
        (case, run, finding), key = failure, group.key(failure.case)
        named = self.mistakes(group, failure)
        text = explain(group.check, case, run, key, finding, next(iter(named), None), *named[1:])
        text = with_snippet(text, self.kit.assignment, group.check, failure, key)
        return Outcome(False, reworded(self.student, text))

    def mark(self, tests: Sequence[VisibleTest]) -> Iterator[Marked]:
        """Each test in turn, with the points that Gradescope will give it.

        Those depend on the function's other tests, so they run too. A test that only Gradescope
        can run is left out.
        """
        for test in (test for test in tests if test.groups):
            mark = self._marks_of(test.function).get(test.number)
            passed, output = self.run(test)
            earned, notes = (mark.earned, mark.notes) if mark else (test.points * passed, [])
            yield Marked(
                test, passed, output, earned, wrap(reworded(self.student, " ".join(notes)))
            )

    def _marks_of(self, function: str) -> dict[str, Mark]:
        rules, marks = self.kit.part_marks, {}
        own = [test for test in self.kit.tests if test.function == function and test.groups]
        for test in sorted(own, key=lambda test: rules[test.number].is_corner) if rules else ():
            rule = rules[test.number]
            mark = mark_by_cases(test.points, test.aspect, rule.is_corner, self._tallies_of(test))
            if not rule.is_by_cases:
                earned = test.points * mark.passed
                mark = Mark(test.points, test.aspect, rule.is_corner, mark.passed, earned)
            marks[test.number] = mark
        hold_in_band(function, [], list(marks.values()))
        return marks

    def _tallies_of(self, test: VisibleTest) -> list[Tally]:
        tallies: list[Tally] = []
        for end in accumulate(self.kit.part_marks[test.number].calls):
            tallies = [self.tally(group) for group in test.groups[:end]]
            if failed_aspect(test.aspect, tallies):
                break
        return tallies

    def diagnose(self, group: Group, failure: Failure) -> Mistake | None:
        return as_one(self.mistakes(group, failure))

    def mistakes(self, group: Group, failure: Failure) -> list[Mistake]:
        suspects = [model.suspect(group.index(failure.case)) for model in group.models]
        lineup = Lineup(group.probes, suspects, self.kit.mistakes, self.kit.not_mistakes)
        return self._namer.mistakes(group.check, failure, group.key(failure.case), lineup)
