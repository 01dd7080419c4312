"""Names a mistake when a model of it behaves exactly as the submission does."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from itertools import islice
from typing import Any

from branchmark.course import Assignment, Sample, samples_of
from branchmark.judges.base import Cases, Corpus, Judge
from branchmark.judges.local import LocalRunner, load_source
from searchlab.checks.base import Case
from searchlab.checks.feedback import Mistake
from searchlab.checks.fingerprints import can_be_matched, fingerprint, only
from searchlab.checks.tally import Failure
from searchlab.harness.runs import Runner

_OWN_PROBES = 12

Fingerprinted = tuple[str, Runner, list[str]]


def probes_for(judge: Judge, cases: Cases) -> Sequence[Case]:
    own = cases.cases("probes") if isinstance(cases, Corpus) else cases
    return judge.probes() or list(islice(own, _OWN_PROBES))


class Catalogue:
    """An assignment's known mistakes. Nothing is read until a test fails."""

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self._models: dict[Judge, list[tuple[str, Runner]]] = {}
        self._fingerprints: dict[tuple[Judge, str], list[Fingerprinted]] = {}

    @cached_property
    def _samples(self) -> dict[str, Sample]:
        return {s.name: s for s in samples_of(self.assignment) if s.defines_mistake}

    def mistakes(self) -> list[Mistake]:
        return [sample.mistake() for sample in self._samples.values()]

    def models(self, judge: Judge) -> list[tuple[str, Runner]]:
        """The samples that change this function, and the judge's own models of them."""
        if not judge.check.has_models:
            return []
        if judge not in self._models:
            loaders: list[tuple[str, Callable[[], dict[str, Any]]]] = [
                (slug, partial(_load, sample))
                for slug, sample in self._samples.items()
                if judge.function in sample.functions()
            ]
            loaders += [
                (slug, partial(dict, {judge.function: model}))
                for slug, model in judge.models()
                if slug in self._samples
            ]
            limits = self.assignment.settings.limits
            self._models[judge] = [(slug, LocalRunner(load, limits)) for slug, load in loaders]
        return self._models[judge]

    def fingerprints(self, judge: Judge, probes: Sequence[Case]) -> list[Fingerprinted]:
        """Each model that finishes the probes, with what it did. Tests often share their probes."""
        memo = judge, repr(probes)
        if memo not in self._fingerprints:
            self._fingerprints[memo] = [
                (slug, model, found)
                for slug, model in self.models(judge)
                if (found := fingerprint(judge.check, model, probes)) is not None
            ]
        return self._fingerprints[memo]

    def diagnose(
        self, judge: Judge, student: Runner, failure: Failure, probes: Sequence[Case]
    ) -> Mistake | None:
        slug = failure.finding.mistake or self._match(judge, student, failure, probes)
        return self._samples[slug].mistake() if slug and slug in self._samples else None

    def _match(
        self, judge: Judge, student: Runner, failure: Failure, probes: Sequence[Case]
    ) -> str | None:
        check = judge.check

        def behaves(model: Runner, case: Case, signature: str) -> bool:
            return check.signature(case, check.run(model, case)) == signature

        if not can_be_matched(failure.run):
            return None
        on_case = check.signature(failure.case, failure.run)
        alike = [pair for pair in self.models(judge) if behaves(pair[1], failure.case, on_case)]
        on_probes = fingerprint(check, student, probes) if alike else None
        if on_probes is None:
            return None
        return only(
            slug for slug, model in alike if all(map(partial(behaves, model), probes, on_probes))
        )


def _load(sample: Sample) -> dict[str, Any]:
    return vars(load_source(sample.source(), sample.path.name))
