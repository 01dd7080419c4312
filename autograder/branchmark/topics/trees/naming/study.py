"""All that the probes show of one student's function. Its tests share it."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from functools import cached_property
from typing import TypeVar

from branchmark.topics.trees.generators import both_ways, mirrored
from branchmark.topics.trees.naming.fitting import (
    PLAIN,
    Explanation,
    answers_alike,
    explanations,
    searches_alike,
)
from branchmark.topics.trees.naming.probes import probes_of, with_a_choice
from branchmark.topics.trees.naming.rules import Rulebook
from branchmark.topics.trees.naming.sightings import Sighting, sight
from branchmark.topics.trees.naming.slips import Kind, of_meaning, of_waste, of_windows, styles
from branchmark.topics.trees.naming.twin import Outcome, outcomes
from searchlab.checking.base import Case
from searchlab.checking.naming import Evidence
from searchlab.harness.runs import Cause, Run
from searchlab.topics.trees.check import TreeCheck

_RIGHT = Rulebook(())
_MOST_KEPT = 16
_Kept = TypeVar("_Kept")


def right_outcomes(seen: Sighting) -> list[Outcome]:
    return outcomes(_RIGHT, seen)


def has_right_value(seen: Sighting) -> bool:
    return answers_alike(_RIGHT, seen)


class _Fits:
    """The twins that do what a function did on the probes."""

    def __init__(self, probes: list[Sighting], kind: Kind) -> None:
        self._probes, self._kind = probes, kind

    @cached_property
    def by_answers(self) -> list[Explanation]:
        """These hold in any style of pruning."""
        return explanations(self._probes, [(PLAIN,)], of_meaning(self._kind), answers_alike)

    @cached_property
    def by_searches(self) -> list[Explanation]:
        kind, known = self._kind, self.by_answers
        if not kind.may_prune:
            return []
        bases = [(style, *twin[1:]) for twin in known or [(PLAIN,)] for style in styles(kind)]
        found = explanations(self._probes, bases, of_waste(kind), searches_alike) if known else []
        slips = of_waste(kind) + of_windows(kind) + ([] if known else of_meaning(kind))
        return found or explanations(self._probes, bases, slips, searches_alike)


class Study:
    def __init__(self, evidence: Evidence, check: TreeCheck, kind: Kind) -> None:
        self._evidence, self.check, self.kind = evidence, check, kind
        self._symptoms: dict[str, str] = {}

    def one_symptom(self, aspect: str, slugs: Iterable[str | None]) -> list[str]:
        """One fault shows in many ways. The first that is named is the only one, where it holds."""
        for slug in filter(None, slugs):
            if self._symptoms.setdefault(aspect, slug) == slug:
                return [slug]
        return []

    def run(self, case: Case) -> Run:
        return self._evidence.run_on(case, self.check)

    def watch(self, case: Case) -> Sighting:
        return sight(case, self.run(case), self.check.gives_value)

    @cached_property
    def probes(self) -> list[Sighting]:
        """Those that it answers. It has none if it does not answer most."""
        cases = probes_of(self.kind)
        cases = cases if self.check.gives_value else with_a_choice(cases)
        found = []
        for case in cases:
            seen = self.watch(case)
            if seen.run.fault and seen.run.fault.cause is not Cause.EXCEPTION:
                return []
            if not seen.run.fault and (seen.value is not None or not self.check.gives_value):
                found.append(seen)
        return found if 2 * len(found) > len(cases) else []

    @cached_property
    def goes_backwards(self) -> bool:
        firsts = [seen.order(seen.root)[0] for seen in self.probes if len(seen.actions) > 1]
        return bool(firsts) and 0 not in firsts

    @cached_property
    def _fits(self) -> _Fits:
        """The two suites each watch the function, and it is the same to both."""
        seen = [(s.case, s.value, s.move, s.valued, s.places, s.depths) for s in self.probes]
        return _remembered(_fits, repr((self.kind, seen)), lambda: _Fits(self.probes, self.kind))

    @property
    def by_answers(self) -> list[Explanation]:
        return self._fits.by_answers

    @property
    def by_searches(self) -> list[Explanation]:
        return self._fits.by_searches

    def by_failure(self, failed: Sighting) -> list[Explanation]:
        """For a slip that the probes miss. The failed case, turned every way, supports it."""
        if failed.valued is None or "agents" in failed.case or not self.kind.may_prune:
            return []
        if any(twin[1:] for twin in self.by_searches) or len(self.probes) < len(
            probes_of(self.kind)
        ):
            return []
        case = failed.case
        turned = list(map(self.watch, both_ways(case, *mirrored([case]))[1:]))
        if any(seen.value is None for seen in turned):
            return []
        sightings = [failed, *turned, *self.probes]
        bases = [(style,) for style in styles(self.kind)]
        found = explanations(sightings, bases, of_windows(self.kind), searches_alike)
        return [twin for twin in found if len(twin) == 2]


# The run is kept so that its id is not given to another. A student's runs are memoised, so one of
# them stands for the student.
_studies: dict[Hashable, tuple[Run, Study]] = {}
_fits: dict[Hashable, _Fits] = {}


def _remembered(memory: dict[Hashable, _Kept], key: Hashable, make: Callable[[], _Kept]) -> _Kept:
    if key not in memory:
        if len(memory) == _MOST_KEPT:
            memory.clear()
        memory[key] = make()
    return memory[key]


def study_of(evidence: Evidence, check: TreeCheck, kind: Kind) -> Study:
    run = evidence.run_on(probes_of(kind)[0], check)
    return _remembered(_studies, (id(run), kind), lambda: (run, Study(evidence, check, kind)))[1]
