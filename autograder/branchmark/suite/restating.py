"""Puts an assignment's tests to code of another interface, by that interface's rules."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import Any, NoReturn

import pytest

from branchmark.course import Assignment
from branchmark.course.interfaces import Interface
from branchmark.judging.base import Cases, Judge
from branchmark.judging.rules import Rules, rules_named
from branchmark.suite.declared_tests import Spec, read_specs
from searchlab.checking.base import EDGE


class Restater:
    def __init__(self, assignment: Assignment, interface: Interface) -> None:
        self._assignment = assignment
        self._rules: dict[str, Rules] = {}
        self._names: dict[str, str] = {}
        for ours in assignment.functions:
            if found := interface.described.find(ours):
                part, function = found
                self._rules[ours] = rules_named(part.rules, part.leave_out)
                self._names[ours] = function.theirs[0]
        # Tests that share their cases must go on sharing them. The originals keep their ids.
        self._known: dict[tuple[Judge, int], tuple[Cases, tuple[Judge, Cases] | None]] = {}

    def restate(self, judge: Judge, cases: Cases) -> tuple[Judge, Cases] | None:
        if (judge, id(cases)) not in self._known:
            rules = self._rules.get(judge.function)
            other = rules and rules.judge(judge)
            kept = rules and other and rules.cases(other, cases)
            self._known[judge, id(cases)] = cases, (other, kept) if other and kept else None
        return self._known[judge, id(cases)][1]

    def specs(self, items: list[pytest.Item]) -> list[Spec]:
        """A test with no case left is dropped, and the rest of its question share its points."""
        settings, whole = self._assignment.settings, read_specs(self._assignment, items)
        graded = [spec for spec in whole if spec.function in self._rules]
        questions = []
        for question in settings.questions:
            total = sum(spec.points for spec in graded if spec.question == str(question.number))
            is_set = question.points is not None or not total
            questions.append(question if is_set else replace(question, points=total))
        fixed = replace(self._assignment, settings=replace(settings, questions=tuple(questions)))
        specs = read_specs(fixed, [spec.item for spec in graded if self._can_ask(spec)])
        for spec in specs:
            spec.title = self._title(spec)
        return specs

    def _can_ask(self, spec: Spec) -> bool:
        listener = _Listener()
        try:
            spec.item.function(grader=Restating(listener, self))  # type: ignore[attr-defined]
        except Exception:
            return True  # It asks something, or takes more than a grader.
        return False

    def _title(self, spec: Spec) -> str:
        rules, theirs = self._rules[spec.function], self._names[spec.function]
        if spec.aspect == EDGE and rules.corners:
            more = "more " * (spec.suite != "visible")
            return f"{theirs} handles {more}corners: {rules.corners}"
        return re.sub(rf"\b{spec.function}\b", theirs, rules.title(spec.title), count=1)


class _Asked(Exception):
    pass


class _Listener:
    def __getattr__(self, name: str) -> NoReturn:
        raise _Asked


class Restating:
    """Stands before a test's `grader`, and hands it each judge and each set of cases restated."""

    def __init__(self, grader: Any, restater: Restater) -> None:
        self._grader, self._restater = grader, restater

    def check(self, judge: Judge, *case_sets: Cases) -> None:
        pairs = [pair for cases in case_sets if (pair := self._restater.restate(judge, cases))]
        if pairs:
            self._grader.check(pairs[0][0], *(cases for _, cases in pairs))

    def advise(self, judge: Judge, cases: Cases, advice: str) -> None:
        if pair := self._restater.restate(judge, cases):
            self._grader.advise(*pair, advice)

    def measure(self, judge: Judge, cases: Cases) -> Any:
        return self._grader.measure(*self._restater.restate(judge, cases) or (judge, []))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._grader, name)
