"""Runs the kit's visible tests on the student's file."""

from __future__ import annotations

from typing import NamedTuple

from searchlab.checking.feedback import Mistake, explain, explain_pass
from searchlab.checking.naming import Namer
from searchlab.checking.tally import Failure, Tally, tally_cases
from searchlab.harness.process import Launcher, MissingPackage
from searchlab.harness.student import Student
from searchlab.kit.frozen import Group, Kit, KitError, VisibleTest


class Outcome(NamedTuple):
    passed: bool
    output: str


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
        self._tallies: dict[Group, Tally] = {}
        self._namer = Namer(self.student)

    def __enter__(self) -> Checker:
        return self

    def __exit__(self, *_: object) -> None:
        self.student.close()

    def tally(self, group: Group) -> Tally:
        if group not in self._tallies:
            self._tallies[group] = tally_cases(group.check, self.student, group.cases, group.key)
        return self._tallies[group]

    def run(self, test: VisibleTest) -> Outcome:
        for group in test.groups:
            failure = self.tally(group).failures.get(test.aspect)
            if failure:
                case, run, finding = failure
                mistake = self.diagnose(group, failure)
                text = explain(group.check, case, run, group.key(case), finding, mistake)
                return Outcome(False, text)
        return Outcome(True, explain_pass(sum(len(group.cases) for group in test.groups)))

    def diagnose(self, group: Group, failure: Failure) -> Mistake | None:
        suspects = (model.suspect(group.index(failure.case)) for model in group.models)
        slug = self._namer.name(group.check, failure, group.probes, suspects)
        return self.kit.mistakes.get(slug or "")
