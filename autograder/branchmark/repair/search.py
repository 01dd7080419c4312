"""The search for a repair: single edits first, then a second on top of those that helped."""

from __future__ import annotations

import difflib
import shutil
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from branchmark.course import Assignment
from branchmark.debug.replaying import Replayer, Subject, stored_subject
from branchmark.debug.report import most_basic_first
from branchmark.errors import GraderFault, UsageError, suggest
from branchmark.grading import grade
from branchmark.intake import open_submission
from branchmark.repair.candidates import candidates, changed_lines
from branchmark.repair.program import Edit, Program
from branchmark.repair.trials import Hurdle, Trials
from branchmark.results import Results, TestResult
from branchmark.sandbox import open_student
from branchmark.suite.dry_run import survey
from branchmark.text_files import read_text
from searchlab.harness.runs import Cause
from searchlab.text import count

MOST_LINES = 6
SECONDS = 60.0
# Edits grow with the square of a function's length, so a longer one could not be searched.
MOST_USED_LINES = 400
# Two usual slips are likelier than one rare one, so edits dearer than this wait for the pairs.
_USUAL, _COMMONEST = 3, 2
_MOST_LEADS, _YARDSTICK = 3, 40
_NOTHING_TO_EDIT = {
    Cause.UNLOADABLE.value: "The file does not load",
    Cause.MISSING.value: "The function is missing",
    Cause.UNWRITTEN.value: "The function is not written yet",
}

# Takes how many edits have been tried, and how many there are so far.
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Repair:
    filename: str
    before: str
    after: str
    # What kind of edit it is, in words that suit any student's code.
    label: str

    @property
    def lines(self) -> list[int]:
        """Where the student's own file changes."""
        return changed_lines(self.before, self.after)[0]

    def diff(self) -> str:
        texts = self.before.splitlines(), self.after.splitlines()
        names = self.filename, f"{self.filename}, repaired"
        return "\n".join(difflib.unified_diff(*texts, *names, lineterm="", n=2))


@dataclass(frozen=True)
class Outcome:
    repair: Repair | None
    # Why there is none.
    reason: str = ""
    tried: int = 0


def find_repair(
    assignment: Assignment,
    given: Path,
    function: str,
    *,
    seconds: float = SECONDS,
    student: str | None = None,
    private: Iterable[Path] = (),
    progress: Progress = lambda tried, total: None,
) -> Outcome:
    """Only the graded file is edited. `student` and `private` are as for `grade`."""
    if function not in assignment.functions:
        hint = suggest(function, assignment.functions)
        raise UsageError(f"{assignment.id} does not grade {function!r}; {hint}")
    deadline, private = time.monotonic() + seconds, [given.resolve(), *private]

    def graded(path: Path) -> Results:
        results = grade(assignment, path, functions=[function], student=student, private=private)
        if results.grader_fault:
            raise GraderFault(f"the grader failed: {results.grader_fault}")
        return results

    failures = most_basic_first(graded(given).tests)
    if not failures:
        return Outcome(None, f"`{function}` has full marks already.")
    if failures[0].fault in _NOTHING_TO_EDIT:
        return Outcome(None, f"{_NOTHING_TO_EDIT[failures[0].fault]}, so no small edit can help.")
    with open_submission(given, assignment.filename, assignment.template) as submission:
        assert submission.path
        path, source = submission.path, read_text(submission.path).rstrip("\n") + "\n"

        def confirms(changed: str) -> bool:
            with tempfile.TemporaryDirectory("-repair") as folder:
                shutil.copytree(path.parent, folder, dirs_exist_ok=True)
                Path(folder, path.name).write_text(changed, encoding="utf-8")
                return all(test.passed for test in graded(Path(folder)).tests)

        program = Program(source, function)
        if sum(bool(line.strip()) for line in program.used_part.split("\n")) > MOST_USED_LINES:
            return Outcome(
                None, f"`{function}` uses over {MOST_USED_LINES} lines: too many to try."
            )
        with open_student(assignment, submission, private=private) as worker:
            plans = [plan for plan in survey(assignment) if plan.spec.function == function]
            trials = Trials(assignment, worker, plans, assignment.course.settings.seed)
            search = _Search(trials, source, function, confirms, deadline, progress)
            return search.run(failures)


class _OutOfTime(Exception):
    pass


@dataclass
class _Search:
    trials: Trials
    source: str
    function: str
    confirms: Callable[[str], bool]
    deadline: float
    progress: Progress
    tried: int = 0
    total: int = 0

    def run(self, failures: list[TestResult]) -> Outcome:
        plans = {plan.spec.number: plan for plan in self.trials.plans}
        stored = [(test, stored_subject(self.trials.plans, test)) for test in failures]
        subjects = [(plans[test.number], subject) for test, subject in stored if subject]
        failing = [self.trials.hurdle(plan, s.judge, s.case) for plan, s in subjects]
        self.trials.hurdles += failing
        try:
            found = self._search(failing, self._suspects(subjects[0][1]) if subjects else [])
        except _OutOfTime:
            reason = (
                f"No repair was found in the time: {self.tried:,} of {self.total:,} edits tried."
            )
            return Outcome(None, reason, self.tried)
        reason = "" if found else f"No repair was found among {count(self.tried, 'small edit')}."
        return Outcome(found, reason, self.tried)

    def _suspects(self, subject: Subject) -> list[int]:
        """The line of the wrong decision, where there is one."""
        replayer = Replayer(self.trials.assignment, self.trials.student)
        timeline = replayer.timeline(replayer.replay(subject))
        where = "" if timeline.wrong is None else timeline.moments[timeline.wrong].where
        name, _, line = where.rpartition(":")
        return [int(line)] if name == self.trials.student.path.name and line.isdecimal() else []

    def _search(self, failing: list[Hurdle], suspects: list[int]) -> Repair | None:
        program = Program(self.source, self.function)
        usual = candidates(program, suspects, _USUAL)
        yardstick = failing + self.trials.listed_cases(_YARDSTICK)
        helpful: list[Edit] = []
        if found := self._try(program, usual, self._first_to_fail(failing, program), helpful):
            return found
        for lead in self._leads(program, helpful, yardstick):
            changed = Program(lead.applied(self.source), self.function)
            lines = changed_lines(self.source, changed.source)[0]
            seconds = candidates(changed, suspects + lines, _COMMONEST)
            if found := self._try(changed, seconds, None, [], f"{lead.label}; "):
                return found
        rare = [edit for edit in candidates(program, suspects) if edit.cost > _USUAL]
        return self._try(program, rare, None, [])

    def _first_to_fail(self, hurdles: Sequence[Hurdle], program: Program) -> Hurdle | None:
        return next((h for h in hurdles if h.stops(self.trials.student, program.used_part)), None)

    def _try(
        self,
        program: Program,
        edits: list[Edit],
        first: Hurdle | None,
        helpful: list[Edit],
        earlier: str = "",
    ) -> Repair | None:
        """Adds to `helpful` the edits that mend the case `first`, but not everything."""
        self.total += len(edits)
        for edit in edits:
            self._tick()
            self.tried += 1
            variant = edit.applied(program.used_part)
            if first and first.stops(self.trials.student, variant):
                continue
            helpful.append(edit)
            if not self.trials.clears_hurdles(variant):
                continue
            changed = edit.applied(program.source)
            is_small = changed_lines(self.source, changed)[1] <= MOST_LINES
            if is_small and self.trials.passes_checks(variant) and self.confirms(changed):
                filename = self.trials.assignment.filename
                return Repair(filename, self.source, changed, earlier + edit.label)
        return None

    def _leads(self, program: Program, helpful: list[Edit], yardstick: list[Hurdle]) -> list[Edit]:
        """The edits that pass the most cases, and break none. One stands for all that act alike."""
        student = self.trials.student
        failed = [hurdle for hurdle in yardstick if hurdle.stops(student, program.used_part)]
        passed = [hurdle for hurdle in yardstick if hurdle not in failed]
        by_effect: dict[tuple[bool, ...], Edit] = {}
        for edit in helpful:
            self._tick()
            variant = edit.applied(program.used_part)
            if not any(hurdle.stops(student, variant) for hurdle in passed):
                effect = tuple(hurdle.stops(student, variant) for hurdle in failed)
                if not all(effect):
                    by_effect.setdefault(effect, edit)
        return [by_effect[effect] for effect in sorted(by_effect, key=sum)[:_MOST_LEADS]]

    def _tick(self) -> None:
        self.progress(self.tried, self.total)
        if time.monotonic() > self.deadline:
            raise _OutOfTime
