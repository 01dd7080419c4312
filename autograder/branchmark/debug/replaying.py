"""Runs one case again, against the student's code and against the reference."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from branchmark.course import Assignment
from branchmark.debug.in_process import STAFF_MODULE, reference_runner
from branchmark.errors import UsageError
from branchmark.judging.base import Cases, Corpus, Judge
from branchmark.judging.examiner import Examiner, Verdict
from branchmark.results import TestResult
from branchmark.suite.dry_run import Plan
from searchlab.checking.base import ANSWER, SOUNDNESS, Case, Finding
from searchlab.checking.tally import Failure
from searchlab.harness.runs import Run, Runner
from searchlab.harness.student import Student
from searchlab.viewer.timeline import Timeline, story_of
from searchlab.viewer.watching import Afresh, Trace, watch

# The steps of a longer run of the reference tell enough by themselves.
_MOST_FOLLOWED = 500


class Subject(NamedTuple):
    """A case to replay, and the aspects to judge it on."""

    title: str
    judge: Judge
    case: Case
    aspects: Sequence[str]
    # The cases of the test that it stands for.
    case_sets: Sequence[Cases]


@dataclass
class Replay:
    subject: Subject
    run: Run
    finding: Finding | None
    # The case passes alone, and fails after the test's other cases have run.
    needs_history: bool = False


def stored_subject(plans: list[Plan], test: TestResult) -> Subject | None:
    """None for a test that failed without a case, as one that only calls a function does."""
    if test.case is None:
        return None
    own_first = sorted(plans, key=lambda plan: plan.spec.number != test.number)
    for plan in own_first:
        checks = [(judge, cases) for judge, cases in plan.checks if judge.name == test.judge]
        if checks:
            sets = [cases for _, cases in checks]
            sets.sort(key=lambda cases: isinstance(cases, Corpus) or test.case not in cases)
            title = f"Test {test.number}: {test.name}"
            # With part marks, an answer that is right by luck fails every test.
            aspects = [test.aspect or ANSWER] + [SOUNDNESS] * plan.spec.in_proportion
            return Subject(title, checks[0][0], test.case, aspects, sets)
    raise UsageError(f"test {test.number} was judged by {test.judge}, which this course lacks")


class Replayer:
    def __init__(self, assignment: Assignment, student: Runner) -> None:
        self.assignment, self.student = assignment, student

    def _examiner(self, student: Runner) -> Examiner:
        return Examiner(self.assignment, student, self.assignment.course.settings.seed)

    def _judge(self, subject: Subject, run: Run) -> Finding | None:
        examiner = self._examiner(self.student)
        found = (examiner.finding(subject.judge, subject.case, run, a) for a in subject.aspects)
        return next(filter(None, found), None)

    def prepared(self, subject: Subject, with_history: bool) -> Runner:
        """The student's code, newly loaded, and after the test's cases if they matter."""
        if isinstance(self.student, Student):
            self.student.forgive()  # One replay's timeouts must not stop the next from running.
        student = Afresh(self.student)
        examiner = self._examiner(student)
        for cases in subject.case_sets if with_history else ():
            if ANSWER in examiner.tally(subject.judge, cases).failures:
                break
        return student

    def replay(self, subject: Subject, try_history: bool = True) -> Replay:
        for with_history in (False, True)[: 1 + try_history]:
            run = subject.judge.check.run(self.prepared(subject, with_history), subject.case)
            if finding := self._judge(subject, run):
                return Replay(subject, run, finding, with_history)
        return Replay(subject, run, None)

    def verdict(self, replay: Replay) -> Verdict | None:
        """The feedback that the student would get for this run, with its diagnosis."""
        if replay.finding is None:
            return None
        subject = replay.subject
        failure = Failure(subject.case, replay.run, replay.finding)
        return self._examiner(self.student).explain(subject.judge, failure, subject.case_sets[0])

    def timeline(self, replay: Replay) -> Timeline:
        _, judge, case, _, _ = subject = replay.subject
        student = self.prepared(subject, replay.needs_history)
        return Timeline.follow(
            judge.check,
            student,
            self.assignment.id,
            case,
            judge.key(case),
            replay.run,
            replay.finding,
        )


@contextmanager
def refusing_a_misfit(subject: Subject) -> Iterator[None]:
    """A stored case may be damaged, and a typed one may be for another function."""
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError) as error:
        raise UsageError(f"this case does not suit {subject.judge.function}: {error}") from error


def correct_timeline(assignment: Assignment, subject: Subject) -> Timeline:
    """The reference's steps, with nothing of its code: the page may be shown to a student."""
    check, case, reference = subject.judge.check, subject.case, reference_runner(assignment)
    with refusing_a_misfit(subject):
        run = check.run(reference, case)
        if run.fault:
            raise ValueError(run.fault.message or "it is too large for the reference to finish")
        key = subject.judge.key(case)
    # Following a run slows it, so one on a clock would not be the same run.
    follows = len(run.steps) <= _MOST_FOLLOWED and not check.is_timed(case)
    lines = story_of(check).reads_lines
    trace = watch(check, Afresh(reference), STAFF_MODULE, case, run, lines) if follows else Trace()
    return Timeline(check, case, key, run, trace, shows_code=False)
