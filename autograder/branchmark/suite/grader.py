"""The `grader` fixture, through which a test reaches the student's code."""

from __future__ import annotations

import random
from functools import lru_cache
from pathlib import Path
from types import ModuleType
from typing import Any

from branchmark.course.staff_code import load_source, use_modules_in
from branchmark.judging.base import Cases, Judge
from branchmark.judging.examiner import Examiner, Verdict
from branchmark.suite.declared_tests import Spec
from branchmark.text_files import read_text
from searchlab.checking.base import ANSWER, Finding
from searchlab.checking.examples import ExampleCheck
from searchlab.checking.feedback import explain_fault, wrap
from searchlab.checking.marks import BANDS, MOST_WITHOUT_TECHNIQUE, Band, failed_aspect
from searchlab.checking.snippets import with_snippet
from searchlab.checking.tally import Failure, Tally
from searchlab.harness.runs import Call, Fault
from searchlab.text import show


class CheckFailed(AssertionError):
    def __init__(self, verdict: Verdict) -> None:
        super().__init__(verdict.text)
        self.verdict = verdict


class CallFailed(AssertionError):
    def __init__(self, text: str, fault: Fault) -> None:
        super().__init__(text)
        self.fault = fault


class Grader:
    def __init__(self, spec: Spec, examiner: Examiner) -> None:
        self._spec, self._examiner = spec, examiner
        self.cases_judged = 0
        self.remarks: list[str] = []
        # What part marks are worked out from.
        self.tallies: list[Tally] = []
        self.bands: list[Band] = []

    def check(self, judge: Judge, *case_sets: Cases) -> None:
        """Fails the test unless its aspect holds on every case of every list and corpus."""
        aspect = self._spec.aspect or ANSWER
        if self._spec.in_proportion:
            self.tallies += [self._examiner.tally(judge, cases, True) for cases in case_sets]
            aspect = failed_aspect(aspect, self.tallies) or aspect
        for cases in case_sets:
            self.cases_judged += self._examiner.tally(judge, cases).cases
            # Visible cases are tiny already, and the kit has no key for any other.
            shrinks = self._spec.suite != "visible"
            if verdict := self._examiner.verdict(judge, cases, aspect, shrinks):
                raise CheckFailed(verdict)

    def hold_to(self, kind: str, because: str) -> None:
        """Holds the function to the most that this kind of fault earns, where marks are in parts.

        `because` finishes a sentence that starts with the function's name.
        """
        most = MOST_WITHOUT_TECHNIQUE if kind == "absent" else BANDS[kind][1]
        self.bands.append(Band(because, most=most))

    def measure(self, judge: Judge, cases: Cases) -> Tally:
        """The failures and totals of the same runs, for partial credit or a leaderboard."""
        return self._examiner.tally(judge, cases, self._spec.in_proportion)

    def advise(self, judge: Judge, cases: Cases, advice: str) -> None:
        """Adds `advice` to the feedback if an answer is wrong. It costs no points."""
        if ANSWER in self.measure(judge, cases).failures:
            self.remark(f"Advice, not scored: {advice}")

    def remark(self, text: str) -> None:
        """Adds a paragraph to this test's feedback."""
        self.remarks.append(wrap(text))

    def call(self, function: str, *arguments: Any) -> Any:
        """What the student's function returns, as plain data. A fault fails the test."""
        run = self._examiner.student.run(Call(function, list(arguments)))
        self.cases_judged += 1
        if run.fault:
            shown = f"{function}({', '.join(map(show, arguments))})"
            text = f"{explain_fault(function, run.fault)}\n\nCalled as {shown}"
            failure = Failure({"arguments": list(arguments)}, run, Finding(run.fault.message))
            text = with_snippet(text, self._examiner.module, ExampleCheck(function), failure, None)
            raise CallFailed(text, run.fault)
        return run.value

    def random(self, name: str) -> random.Random:
        """A generator seeded by the course and by `name`."""
        return random.Random(f"{self._examiner.seed}/{name}")


def load_reference(suite_file: str) -> ModuleType:
    """The reference solution that belongs to a suite: `load_reference(__file__)`."""
    folder = Path(suite_file).resolve().parent
    path = folder.parents[1] / "reference" / f"{folder.name}.py"
    use_modules_in(folder)
    return _load(read_text(path), str(path))


_load = lru_cache(maxsize=16)(load_source)
