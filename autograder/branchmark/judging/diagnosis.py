"""An assignment's known mistakes, and the models that a submission is compared with."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import islice

from branchmark.course import Assignment, Sample, samples_of
from branchmark.course.interfaces import interface_of
from branchmark.judging.base import Cases, Corpus, Judge
from branchmark.judging.staff_runner import LocalRunner, SeededRunner
from searchlab.checking.base import Case
from searchlab.checking.feedback import Mistake
from searchlab.checking.naming import Lineup, Namer, Suspect, fingerprint
from searchlab.checking.tally import Failure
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
        self._namer: Namer | None = None
        self._fingerprints: dict[tuple[Judge, str], list[Fingerprinted]] = {}

    @cached_property
    def _samples(self) -> dict[str, Sample]:
        return {s.name: s for s in samples_of(self.assignment) if s.defines_mistake}

    @cached_property
    def _own(self) -> dict[str, Mistake]:
        return {slug: s.mistake() for slug, s in self._samples.items() if s.has_words}

    @cached_property
    def barred(self) -> tuple[str, ...]:
        """The slugs of what is no mistake by the rules of the assignment's interface."""
        interface = interface_of(self.assignment)
        return interface.described.not_mistakes if interface else ()

    def mistakes(self) -> list[Mistake]:
        """Those that the assignment words itself. The rest are in its checks' catalogues."""
        return list(self._own.values())

    def models(self, judge: Judge) -> list[tuple[str, Runner]]:
        """The samples that change this function, and the judge's own models of them."""
        if not judge.check.has_models:
            return []
        if judge not in self._models:
            limits = self.assignment.settings.limits
            # A sample may draw at random, and must still be named alike on every run.
            self._models[judge] = [
                (slug, SeededRunner(sample.load, limits))
                for slug, sample in self._samples.items()
                if judge.function in sample.functions()
            ]
            self._models[judge] += [
                (slug, LocalRunner(partial(dict, {judge.function: model}), limits))
                for slug, model in judge.models()
                if (slug in self._samples or slug in judge.check.catalogue)
                and slug not in self.barred
            ]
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
    ) -> list[Mistake]:
        if not self._namer or self._namer.student is not student:
            self._namer = Namer(student)
        suspects = list(self._suspects(judge, failure.case, probes))
        lineup = Lineup(probes, suspects, self._own, self.barred, judge.name_by_models)
        return self._namer.mistakes(judge.check, failure, judge.key(failure.case), lineup)

    def _suspects(self, judge: Judge, case: Case, probes: Sequence[Case]) -> Iterator[Suspect]:
        check = judge.check

        def behaves(model: Runner, case: Case, signature: str) -> bool:
            return check.signature(case, check.run(model, case)) == signature

        def fits(model: Runner, signatures: list[str]) -> bool:
            return all(map(partial(behaves, model), probes, signatures))

        ruled_out = judge.rules_out(case)
        for slug, model in self.models(judge):
            if slug not in ruled_out:
                yield Suspect(slug, partial(behaves, model, case), partial(fits, model))
