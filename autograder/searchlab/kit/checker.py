"""Runs the kit's visible tests on the student's file."""

from __future__ import annotations

from typing import NamedTuple

from searchlab.checks.feedback import Mistake, explain, explain_pass
from searchlab.checks.fingerprints import can_be_matched, digest, fingerprint, only
from searchlab.checks.tally import Failure, Tally, tally_cases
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
        self._on_probes: dict[Group, int] = {}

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
        slug = failure.finding.mistake
        if slug is None and can_be_matched(failure.run):
            on_case = digest(group.check.signature(failure.case, failure.run))
            index = group.index(failure.case)
            alike = [model for model in group.models if model.on_cases[index] == on_case]
            if alike and group not in self._on_probes:
                found = fingerprint(group.check, self.student, group.probes)
                self._on_probes[group] = digest(found)
            slug = only(model.slug for model in alike if model.on_probes == self._on_probes[group])
        return self.kit.mistakes.get(slug or "")
