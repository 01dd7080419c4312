"""Finds out what each test checks, without running any submission."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NoReturn

import pytest

from branchmark.course import Assignment
from branchmark.errors import CourseError
from branchmark.judging.base import Cases, Judge
from branchmark.suite.declared_tests import Spec, suite_problems
from branchmark.suite.session import SuitePlugin, run_suites
from searchlab.checking.base import Mistake
from searchlab.harness.drivers import find
from searchlab.viewer.page import files_of


@dataclass
class Plan:
    """One scored test. It stands in for the `grader` fixture, and notes what is asked of it."""

    spec: Spec
    checks: list[tuple[Judge, Cases]] = field(default_factory=list)
    # Whether `checks` is all that decides the test, so that it can run without pytest.
    complete: bool = False
    # How many of `checks` each call of `check` added. A call that fails ends the test.
    calls: list[int] = field(default_factory=list)

    def check(self, judge: Judge, *case_sets: Cases) -> None:
        self.checks += [(judge, cases) for cases in case_sets]
        self.calls.append(len(case_sets))

    def measure(self, judge: Judge, cases: Cases) -> NoReturn:
        self.check(judge, cases)
        pytest.skip("the rest depends on the submission")

    def advise(self, *_: Any) -> None:
        pass

    def __getattr__(self, name: str) -> NoReturn:
        if name.startswith("_"):
            raise AttributeError(name)
        pytest.skip("the rest depends on the submission")


class _Surveyor(SuitePlugin):
    def __init__(self, assignment: Assignment) -> None:
        super().__init__(assignment)
        self.plans: list[Plan] = []

    def plan(self, specs: list[Spec]) -> list[Spec]:
        return [spec for spec in specs if spec.is_scored]

    def begin(self, spec: Spec) -> None:
        self.plans.append(Plan(spec))

    @pytest.fixture
    def grader(self) -> Plan:
        return self.plans[-1]

    def finish(self, spec: Spec, raised: BaseException | None) -> None:
        self.plans[-1].complete = raised is None and bool(self.plans[-1].checks)


def survey(assignment: Assignment) -> list[Plan]:
    """Raises CourseError for a suite that an author must mend."""
    surveyor = _Surveyor(assignment)
    run_suites(surveyor)
    problems = suite_problems(assignment, surveyor.specs)
    problems += dict.fromkeys(
        f"test {plan.spec.number}: {problem}"
        for plan in surveyor.plans
        for judge, _ in plan.checks
        if (problem := _problem(judge))
    )
    if problems:
        more = f" (and {len(problems) - 1} more)" if len(problems) > 1 else ""
        raise CourseError(f"{assignment.id}: {problems[0]}{more}")
    return surveyor.plans


def _problem(judge: Judge) -> str | None:
    """What would otherwise come to light only when a student fails."""
    try:
        scene = judge.check.scene
    except (AttributeError, TypeError) as error:
        return f"{judge.id} cannot make its check from `checked_by` and its own fields: {error}"
    try:
        missing = [path for path in files_of(find(scene)) if not path.is_file()]
    except (ImportError, AttributeError, ValueError) as error:
        return f"there is no scene {scene!r}: {error}"
    return f"the scene {scene!r} lists {missing[0]}, which is missing" if missing else None


def catalogued(plans: list[Plan]) -> dict[str, Mistake]:
    """The mistakes that these tests' checks can name, by slug."""
    checks = (judge.check for plan in plans for judge, _ in plan.checks)
    return {slug: each for check in checks for slug, each in check.catalogue.items()}
