"""One use of `branchmark debug`: finds the failure, replays it, and tells what it saw."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from branchmark.course import Assignment
from branchmark.debug import report
from branchmark.debug.in_process import unconfined
from branchmark.debug.replaying import (
    Replay,
    Replayer,
    Subject,
    correct_timeline,
    refusing_a_misfit,
    stored_subject,
)
from branchmark.debug.stepping import stop_at_wrong_step
from branchmark.errors import GraderFault, UsageError, suggest
from branchmark.grading import grade
from branchmark.intake.work import open_work
from branchmark.judging.diagnosis import Catalogue
from branchmark.results import Results, TestResult, read_results
from branchmark.sandbox import open_student
from branchmark.suite.dry_run import Plan, catalogued, survey
from searchlab.checking.feedback import as_one, explain_load_problems, wrap
from searchlab.harness.student import Student
from searchlab.interfaces.student import called_as, name_in, reworded, reworded_finding
from searchlab.text import count, figure, printable
from searchlab.viewer.page import ShownRepair, write_page

UNCONFINED = (
    "--pdb runs the student's code UNCONFINED, in this process: it can read, change and send"
    " whatever you can. Type q to leave."
)
NEEDS_HISTORY = (
    "This case passes by itself, and fails after the test's other cases: the code keeps"
    " something from one call to the next, such as a global or a default argument."
)
TIMED = "It is played on a clock, so the same code may pass one run and fail another."

# Takes a paragraph, and a style such as "bold".
Say = Callable[[str, str], None]


@dataclass
class Session:
    assignment: Assignment
    given: Path
    student: Student
    plans: list[Plan]
    say: Say
    html: Path | None = None
    pdb: bool = False
    # Seeds the cases, where each student gets their own.
    seed_name: str | None = None
    # What the submission must not read, beside the course.
    private: tuple[Path, ...] = ()
    # An edit that mends the code, for the page to show.
    repair: ShownRepair | None = None

    @property
    def replayer(self) -> Replayer:
        return Replayer(self.assignment, self.student)

    def plan(self, number: str) -> Plan:
        by_number = {plan.spec.number: plan for plan in self.plans}
        if number not in by_number:
            known = ", ".join(by_number)
            raise UsageError(f"{self.assignment.id} has no test {number!r}; choose from {known}")
        return by_number[number]

    def grade(self, number: str | None) -> Results:
        functions = [self.plan(number).spec.function] if number else None
        results = grade(
            self.assignment,
            self.given,
            functions=functions,
            student=self.seed_name,
            private=self.private,
        )
        if results.grader_fault:
            raise GraderFault(f"the grader failed: {results.grader_fault}")
        return results

    def debug(self, stored: Results | None, number: str | None) -> None:
        """Without `stored` results, the submission is graded first."""
        if number:
            self.plan(number)
        results = stored or self.grade(number)
        failures = report.most_basic_first(results.tests)
        if number:
            self.debug_test(_find(results, number), is_stored=bool(stored))
        elif not failures:
            self.say("No test failed.", "bold green")
        elif self.html or self.pdb:
            self.debug_test(failures[0], is_stored=bool(stored))
        else:
            self.list_failures(results, failures, is_stored=bool(stored))

    def list_failures(self, results: Results, failures: list[TestResult], is_stored: bool) -> None:
        score = f"{figure(results.score)} of {count(results.max_score, 'point')}"
        self.say(f"{score}. {count(len(failures), 'test')} failed, most basic first:", "bold")
        own = {each.slug: each for each in Catalogue(self.assignment).mistakes()}
        known = catalogued(self.plans) | own
        alike: dict[tuple[str, ...], list[TestResult]] = {}
        for test in failures:
            # Past its opening, the feedback has each test's own part marks.
            opening = test.output.partition("\n\n")[0]
            alike.setdefault((opening, repr(test.case)), []).append(test)
        for tests in alike.values():
            now = self._now(tests[0]) if is_stored else ""
            named = as_one(tests[0].named) or known.get(tests[0].mistake or "")
            self.say(report.failure_entry(tests, named.title if named else "", now), "")
        self.say(f"To replay the first, add: --test {printable(failures[0].number)}", "bold")

    def _now(self, test: TestResult) -> str:
        subject = stored_subject(self.plans, test)
        if subject is None:
            return ""
        with refusing_a_misfit(subject):
            replay = self.replayer.replay(subject)
        if replay.finding:
            return "The given code still fails the stored case."
        return f"The given code now passes the stored case.{_caveat(subject)}"

    def debug_test(self, test: TestResult, is_stored: bool) -> None:
        points = f"{figure(test.score)} of {count(test.max_score, 'point')}"
        subject = stored_subject(self.plans, test)
        if test.passed:
            self.say(f"Test {test.number} {'passed' if is_stored else 'passes'}.", "bold green")
            if (self.html or self.pdb) and (subject := self._sample_subject(test)):
                self.show(subject)
        elif subject is None:
            self.say(printable(f"Test {test.number}: {test.name} ({points})"), "bold")
            self.say(report.indented(test.output), "")
            self.say("This failure stored no case, so there is nothing to replay.", "")
            if is_stored:
                self._regrade(test.number)
        elif self.show(subject._replace(title=f"{subject.title} ({points})")).finding:
            self.say(f"This code {'still ' * is_stored}fails test {test.number}.", "bold red")
        elif is_stored:
            self._regrade(test.number)
        else:
            self.say(
                f"Yet test {test.number} failed just now, so the code's runs vary:", "bold red"
            )
            self.say(report.indented(test.output), "")

    def _sample_subject(self, test: TestResult) -> Subject | None:
        """A test that passes has no stored case, so its last listed case is drawn."""
        for judge, cases in self.plan(test.number).checks:
            if isinstance(cases, (list, tuple)) and cases:
                return Subject(
                    f"Test {test.number}: {test.name}", judge, cases[-1], [test.aspect], [cases]
                )
        return None

    def _regrade(self, number: str) -> None:
        test = _find(self.grade(number), number)
        if test.passed:
            self.say(f"This code now passes all of test {number}.", "bold green")
        else:
            self.say(f"But graded afresh, this code still fails test {number}:", "bold red")
            self.debug_test(test, is_stored=False)

    def show(self, subject: Subject, try_history: bool = True) -> Replay:
        correct = correct_timeline(self.assignment, subject)
        replay = self.replayer.replay(subject, try_history)
        own, verdict = self.replayer.timeline(replay), self.replayer.verdict(replay)
        own.finding = reworded_finding(self.student, own.finding)
        folder = self.student.path.parent
        self.say(printable(subject.title), "bold")
        case_text = verdict.text if verdict else own.check.draw(own.case, own.run, own.key)
        self.say(report.indented(reworded(self.student, case_text)), "")
        if replay.needs_history:
            self.say(wrap(NEEDS_HISTORY), "")
        if any(moment.number for timeline in (own, correct) for moment in timeline.moments):
            self.say(report.side_by_side(own, correct), "")
        self.say(report.wrong_place(own, folder), "")
        for note in explain_load_problems(self.student.path.name, self.student.load_problems):
            self.say(note, "")
        if not verdict:
            self.say(f"This code passes this case.{_caveat(subject)}", "bold green")
        if self.html:
            runs = {"This code": own, "A correct run": correct}
            mistake = verdict.mistake if verdict else None
            subtitle = self.assignment.settings.title
            write_page(self.html, subject.title, subtitle, runs, folder, mistake, self.repair)
            self.say(f"Wrote {self.html}", "")
        if self.pdb:
            self._stop(replay)
        return replay

    def _stop(self, replay: Replay) -> None:
        if self.student.unloadable:
            self.say("The file does not load, so pdb has nowhere to stop.", "")
            return
        self.say(wrap(UNCONFINED), "bold yellow")
        function, limits = replay.subject.judge.function, self.assignment.settings.limits
        skipped = list(self.student.load_problems)
        name = name_in(self.student, function)
        with unconfined(self.student.path, name, limits, skipped) as runner:
            stop_at_wrong_step(Replayer(self.assignment, called_as(self.student, runner)), replay)


def _caveat(subject: Subject) -> str:
    return f" {TIMED}" if subject.judge.check.is_timed(subject.case) else ""


def _find(results: Results, number: str) -> TestResult:
    by_number = {test.number: test for test in results.tests}
    if number not in by_number:
        raise UsageError(f"the results hold no test {number!r}; {suggest(number, by_number)}")
    return by_number[number]


def read_stored(assignment: Assignment, path: Path) -> Results:
    """From a results.json, or from the folder that a batch run wrote for one submission."""
    results = read_results(path / "results.json" if path.is_dir() else path)
    if results.assignment != assignment.id:
        raise UsageError(f"{path} holds results of {results.assignment!r}, not {assignment.id!r}")
    return results


@contextmanager
def open_session(
    assignment: Assignment, given: Path, say: Say, private: tuple[Path, ...] = ()
) -> Iterator[Session]:
    with (
        open_work(assignment, given) as submission,
        open_student(assignment, submission, private=private) as student,
    ):
        yield Session(assignment, given, student, survey(assignment), say, private=private)
