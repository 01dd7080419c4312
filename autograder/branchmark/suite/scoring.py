"""The pytest plugin that turns each test's outcome into points and feedback."""

from __future__ import annotations

import math
import traceback
from collections.abc import Callable, Collection
from dataclasses import replace

import pytest

from branchmark.course import Assignment
from branchmark.course.settings import VISIBILITIES
from branchmark.judging.examiner import Examiner
from branchmark.results import GRADER_FAULT, Results, TestResult
from branchmark.suite.declared_tests import Spec
from branchmark.suite.grader import CallFailed, CheckFailed, Grader
from branchmark.suite.session import SuitePlugin, run_suites
from searchlab.checking.base import ANSWER, EFFICIENCY, is_number
from searchlab.checking.feedback import (
    explain_breakpoints,
    explain_pass,
    wrap,
)
from searchlab.checking.marks import Mark, hold_in_band, mark_by_cases
from searchlab.harness.student import Student
from searchlab.interfaces.student import load_notes, reworded
from searchlab.text import printable


class Scorer(SuitePlugin):
    def __init__(
        self,
        assignment: Assignment,
        student: Student,
        seed: str,
        results: Results,
        on_change: Callable[[], None],
        functions: Collection[str] | None = None,
    ) -> None:
        super().__init__(assignment)
        self.student, self.seed, self.results = student, seed, results
        self.on_change, self.functions = on_change, functions
        self._tests: dict[Spec, TestResult] = {}
        self._marks: dict[Spec, Mark] = {}
        self._audience: str | None = None
        self._failed: str | None = None

    def plan(self, specs: list[Spec]) -> list[Spec]:
        if self.functions is not None:
            specs = [spec for spec in specs if spec.function in self.functions]
        self._tests = _blank_results(specs)
        self.results.tests = list(self._tests.values())
        self.on_change()
        if self.assignment.settings.gives_part_marks:
            # What a corner leaves behind, or the time that it wastes, must not sink the rest.
            functions = [spec.function for spec in specs]
            specs = sorted(specs, key=lambda spec: (functions.index(spec.function), spec.is_corner))
        # What students see first runs first, so that it cannot carry anything from a later test.
        return sorted(specs, key=lambda spec: _secrecy(spec.visibility))

    def begin(self, spec: Spec) -> None:
        if spec.visibility != self._audience:
            self._audience, self._failed = spec.visibility, None
            self.student.close()
            self._examiner = Examiner(self.assignment, self.student, self.seed)
        elif self._failed not in (None, spec.function):
            self.student.close()  # Whatever the faulty function did, the next starts clean.
            self._failed = None
        spec.forget_marks()
        self._grader = Grader(spec, self._examiner)

    @pytest.fixture
    def grader(self) -> Grader:
        return self._grader

    def finish(self, spec: Spec, raised: BaseException | None) -> None:
        if raised is not None and not _is_students_failure(raised):
            detail = "".join(traceback.format_exception(raised)[-6:])
            self.results.grader_fault = self.results.grader_fault or f"{spec.item.name}: {detail}"
        # Needless work is no reason to distrust the worker.
        is_waste = isinstance(raised, CheckFailed) and not raised.verdict.failure.run.fault
        if raised is not None and not (is_waste and spec.aspect == EFFICIENCY):
            self._failed = spec.function
        if spec.is_scored:
            self._score(spec, self._tests[spec], raised)
            if spec.in_proportion:
                self._give_part_marks(spec, raised)
        column, value = spec.marked("leaderboard_column"), spec.marked("leaderboard_value")
        if column and (isinstance(value, str) or (is_number(value) and math.isfinite(value))):
            order = spec.marked("leaderboard_sort_order")
            self.results.leaderboard.append({"name": column, "value": value, "order": order})
        if spec.visibility == "visible":
            problems = load_notes(self.student)
            problems += explain_breakpoints(self.student.breakpoints)
            self.results.notes += [note for note in problems if note not in self.results.notes]
        self.on_change()

    def _score(self, spec: Spec, test: TestResult, raised: BaseException | None) -> None:
        test.cases = self._grader.cases_judged
        partial = spec.marked("score")
        if is_number(partial) and spec.weight:
            share = min(max(partial / spec.weight, 0), 1)
        else:
            share = raised is None
        test.score = round(share * test.max_score, 4)
        test.passed = raised is None and share == 1
        if raised is None:
            output = explain_pass(test.cases) if test.cases and test.passed else ""
        elif not _is_students_failure(raised):
            test.grader_fault, output = True, GRADER_FAULT
        else:
            output = spec.marked("hide_errors") or _record(test, raised)
        output = reworded(self.student, output)
        test.output = printable("\n\n".join(filter(None, [output, *self._grader.remarks])))

    def _give_part_marks(self, spec: Spec, raised: BaseException | None) -> None:
        test, tallies, aspect = self._tests[spec], self._grader.tallies, spec.aspect or ANSWER
        is_by_cases = isinstance(raised, CheckFailed) or test.passed
        if tallies and is_by_cases and not spec.sets_own_score:
            mark = mark_by_cases(test.max_score, aspect, spec.is_corner, tallies)
        else:
            mark = Mark(test.max_score, aspect, spec.is_corner, test.passed, test.score)
        mark.bands = self._grader.bands
        self._marks[spec], test.score = mark, mark.earned
        own = [other for other in self._tests if other.function == spec.function]
        latest = [other for other in own if other.visibility == spec.visibility]
        if all(other in self._marks for other in latest):
            self._settle(latest, [s for s in own if s in self._marks and s not in latest])

    def _settle(self, latest: list[Spec], earlier: list[Spec]) -> None:
        """Called when all of a function's tests that one audience sees have run."""
        marks = self._marks
        hold_in_band(latest[0].function, [marks[s] for s in earlier], [marks[s] for s in latest])
        for spec in latest:
            test = self._tests[spec]
            test.score = marks[spec].earned
            notes = wrap(reworded(self.student, " ".join(marks[spec].notes)))
            test.output = "\n\n".join(filter(None, [test.output, notes]))


def list_tests(assignment: Assignment, output: str) -> list[TestResult]:
    """Every test, with no points and with this output. Nothing is run."""
    lister = _Lister(assignment)
    run_suites(lister)
    return [replace(test, output=output) for test in _blank_results(lister.specs).values()]


class _Lister(SuitePlugin):
    def plan(self, specs: list[Spec]) -> list[Spec]:
        return []


def _blank_results(specs: list[Spec]) -> dict[Spec, TestResult]:
    return {
        spec: TestResult(
            spec.number or str(place), spec.title, spec.points, spec.visibility, spec.tags
        )
        for place, spec in enumerate((spec for spec in specs if spec.is_scored), 1)
    }


def _secrecy(visibility: str) -> int:
    return VISIBILITIES.index(visibility) if visibility in VISIBILITIES else len(VISIBILITIES)


def _is_students_failure(raised: BaseException) -> bool:
    """Hypothesis wraps the failures of code that answers differently each time in a group."""
    grouped = getattr(raised, "exceptions", None)
    if grouped:
        return all(map(_is_students_failure, grouped))
    return isinstance(raised, (AssertionError, pytest.fail.Exception))


def _record(test: TestResult, raised: BaseException) -> str:
    """Stores what is needed to replay the failure, and returns its text."""
    while grouped := getattr(raised, "exceptions", None):
        raised = grouped[0]
    if isinstance(raised, CheckFailed):
        judge, (case, run, _), mistake, _, named = raised.verdict
        test.case, test.judge = case, judge.name
        test.mistake = mistake.slug if mistake else None
        test.named = list(named)
        test.fault = run.fault.cause.value if run.fault else None
    elif isinstance(raised, CallFailed):
        test.fault = raised.fault.cause.value
    return "\n".join([str(raised) or "The test failed.", *getattr(raised, "__notes__", [])])
