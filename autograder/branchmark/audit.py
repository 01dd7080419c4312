"""Proves an assignment's suites against its reference, its stub and its samples."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from branchmark.build.generated import stale_files
from branchmark.build.stubs import make_stub
from branchmark.course import Assignment, samples_of
from branchmark.course.composing.samples import is_excerpt
from branchmark.errors import CourseError, GraderFault
from branchmark.grading import grade
from branchmark.pool.job_processes import Failed
from branchmark.pool.running import run_jobs
from branchmark.results import Results
from branchmark.suite.dry_run import catalogued, survey
from branchmark.text_files import read_text
from searchlab.checking.marks import BANDS

Job = TypeVar("Job")
Done = TypeVar("Done")

FALSE_REJECTION = "false rejection"
FALSE_ACCEPTANCE = "false acceptance"
WRONG_NAME = "wrong name"
NOT_NAMED = "not named"
OUT_OF_BAND = "out of its band"
GRADER_FAULT = "grader fault"


class Trial(NamedTuple):
    """A submission whose deserved result is known: reference, stub, correct or mistake."""

    assignment: Assignment
    kind: str
    name: str
    source: str
    # Only these are graded: the rest of a sample is the reference, which has its own trial.
    functions: list[str] | None = None
    slug: str | None = None
    # Cut from a bundled sample, whose fault may show only in a function that is not set.
    is_excerpt: bool = False
    # The names that it may get beside its slug.
    other_names: frozenset[str] = frozenset()


class Outcome(NamedTuple):
    trial: Trial
    results: Results

    @property
    def named(self) -> list[str]:
        return sorted({slug for test in self.results.tests for slug in test.mistakes})

    @property
    def lost(self) -> float:
        return round(self.results.max_score - self.results.score, 2)

    @property
    def shares(self) -> dict[str, float]:
        """The share of its points that each function earned, where it lost any."""
        shares = {}
        for function in dict.fromkeys(test.function for test in self.results.tests):
            own = [test for test in self.results.tests if test.function == function]
            earned, points = sum(t.score for t in own), sum(t.max_score for t in own)
            if earned < points - 1e-9:
                shares[function] = round(earned / points, 6)
        return shares

    @property
    def kinds(self) -> dict[str, str]:
        """What its sample says of each function. Bands are for part marks alone."""
        assignment = self.trial.assignment
        if self.trial.kind != "mistake" or not assignment.settings.gives_part_marks:
            return {}
        own = (s for s in samples_of(assignment) if s.slug and s.name == self.trial.name)
        return next((sample.kinds() for sample in own), {})

    def _slack(self, function: str) -> float:
        """A point, where rescaling has rounded the weights that the sample was written for."""
        questions = self.trial.assignment.questions
        is_rescaled = any(function in q.functions and q.points is not None for q in questions)
        return is_rescaled / sum(t.max_score for t in self.results.tests if t.function == function)

    @property
    def is_ambush(self) -> bool:
        """Whether it loses points although it passes every visible test."""
        shown = (test for test in self.results.tests if test.visibility == "visible")
        return bool(self.lost) and all(test.passed for test in shown)

    @property
    def fault(self) -> str | None:
        """How the suites treated this submission wrongly, if they did."""
        if self.results.grader_fault:
            return GRADER_FAULT
        if self.trial.kind in ("reference", "correct"):
            return None if all(test.passed for test in self.results.tests) else FALSE_REJECTION
        if not self.lost and self.trial.is_excerpt:
            return None
        if not self.lost or (self.trial.kind == "stub" and self.results.score):
            return FALSE_ACCEPTANCE
        bands = {function: BANDS[kind] for function, kind in self.kinds.items()}
        for function, share in self.shares.items():
            (least, most), slack = bands.get(function, (0, 1)), self._slack(function)
            if not least - slack <= share <= most + slack:
                return OUT_OF_BAND
        if set(self.named) - {self.trial.slug} - self.trial.other_names:
            return WRONG_NAME
        needs_name = self.trial.slug and not self.trial.is_excerpt
        return NOT_NAMED if needs_name and self.trial.slug not in self.named else None


def trials_of(assignment: Assignment) -> list[Trial]:
    """Raises CourseError for anything that an author must mend first."""
    plans = survey(assignment)
    stale = stale_files(assignment, plans)
    if stale:
        raise CourseError(f"{stale[0]} is out of date; run `branchmark generate`")
    trials = [
        Trial(assignment, "reference", "reference", read_text(assignment.reference)),
        Trial(assignment, "stub", "stub", make_stub(assignment)),
    ]
    all_set = all(question.set for question in assignment.settings.questions)
    known = set(catalogued(plans))
    samples = samples_of(assignment)
    worded = {sample.slug for sample in samples if sample.defines_mistake and sample.has_words}
    for sample in samples:
        if sample.defines_mistake and (sample.has_words or all_set and sample.name not in known):
            sample.mistake()  # Refuses one that has no name or next step.
        sample.kinds()  # Refuses a kind that does not exist.
        if functions := sample.functions():
            kind = "mistake" if sample.slug else "correct"
            trial = Trial(assignment, kind, sample.name, sample.source(), functions, sample.slug)
            # A catalogue grows with upgrades, and a course's own mistake may then show more.
            others = sample.other_names() | (known if sample.slug in worded else set())
            trials.append(
                trial._replace(is_excerpt=is_excerpt(sample), other_names=frozenset(others))
            )
        elif all_set and not is_excerpt(sample):
            raise CourseError(f"{sample.path} changes no function that is graded")
    return trials


def run_trial(trial: Trial) -> Outcome:
    with trial.assignment.as_submission(trial.source) as path:
        return Outcome(trial, grade(trial.assignment, path, functions=trial.functions))


def in_parallel(work: Callable[[Job], Done], jobs: Sequence[Job], processes: int) -> Iterator[Done]:
    """Like `map`. Grading needs a process's main thread, so threads would not do."""
    if min(processes, len(jobs)) <= 1:
        yield from map(work, jobs)
        return
    done: dict[int, Done] = {}
    finishing = run_jobs(partial(_numbered, work), enumerate(jobs), processes=processes)
    for place in range(len(jobs)):
        while place not in done:
            (number, _), outcome = next(finishing)
            if isinstance(outcome, Failed):
                raise GraderFault(outcome.reason)
            done[number] = outcome
        yield done.pop(place)


def _numbered(work: Callable[[Job], Done], job: tuple[int, Job]) -> Done:
    return work(job[1])
