"""Makes the questions about one submission, by running it, confined."""

from __future__ import annotations

import random
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from branchmark.course import Assignment
from branchmark.intake import open_submission
from branchmark.oral.edits import Edit, edits_of
from branchmark.oral.listing import MOST_ROWS, Module, line_called, read_modules
from branchmark.oral.subject import Graded, Question, Subject
from branchmark.oral.talk import Talk
from branchmark.oral.variables import ask_for_variables
from branchmark.sandbox import open_student
from searchlab.checking.base import Case, Finding
from searchlab.harness.runs import Call, Cause, Oracle, Run
from searchlab.harness.student import Student
from searchlab.viewer.watching import watch

SECONDS = 60
# Cases to try for one on which the code goes wrong, and changes to try for one that matters.
_CASES, _EDITS = 6, 10
# Runs that must agree before an answer is said not to depend on chance.
_RUNS, _RANDOM_RUNS = 2, 16
# On a tiny case, a changed line that needs more of a call's time than this has made a loop.
_EDITS_TIME = 0.25

_ABSENT = {Cause.MISSING: "is missing", Cause.UNWRITTEN: "is not written yet"}
_ENDLESS = (Cause.SLOW, Cause.NODES, Cause.RECURSION, Cause.MEMORY)


@dataclass(frozen=True)
class _Trial:
    """Each call meets the file newly loaded, as the student will read it."""

    student: Student
    seed: int | None = None
    time_factor: float = 1.0

    def run(self, call: Call, oracle: Oracle | None = None) -> Run:
        seed = call.seed if self.seed is None else self.seed
        factor = call.time_factor * self.time_factor
        return self.student.run(call._replace(fresh=True, seed=seed, time_factor=factor), oracle)


class Interview:
    def __init__(
        self, assignment: Assignment, given: Path, seed: str, private: Sequence[Path] = ()
    ) -> None:
        self.assignment, self.given, self.seed, self.private = assignment, given, seed, private
        self.modules: dict[str, Module] = {}
        self._deadline = time.monotonic() + SECONDS

    @contextmanager
    def opened(self, edit: Edit | None = None) -> Iterator[Student]:
        """Files are read and changed before any of the student's code has run."""
        assignment = self.assignment
        with open_submission(self.given, assignment.filename, assignment.template) as submission:
            if submission.path and edit:
                (submission.path.parent / edit.file).write_text(edit.source, encoding="utf-8")
            elif submission.path:
                self.modules = read_modules(submission.path)
            with open_student(assignment, submission, private=self.private) as student:
                student.deadline = self._deadline
                yield student

    def talk(self, choices: Sequence[tuple[Subject, Graded]]) -> Talk:
        """About the first of these functions that makes a full page, or else the best."""
        talks = []
        with self.opened() as student:
            for subject, graded in choices:
                if fault := student.load(graded.judge.function):
                    place = f", at {line_called(fault.where, student.path.name)}" * bool(
                        fault.where
                    )
                    return Talk(notes=[f"The submission cannot be run{place}: {fault.message}"])
                talks.append(_Enquiry(self, student, subject, graded).talk())
                if talks[-1].is_whole:
                    break
        best = max(talks, key=lambda talk: talk.merit)
        if not best.questions:
            return Talk(notes=[note for talk in talks for note in talk.notes])
        for talk in talks[: talks.index(best)]:
            best.remarks += _passed_over(talk)
        return best


def _passed_over(talk: Talk) -> list[str]:
    if not talk.questions:
        return talk.notes
    reason = "gave too few questions" if talk.fits else "is too long for one page"
    return [f"`{talk.function}` {talk.trouble or reason}, so it was passed over."]


class _Enquiry:
    """Into one function, on one case."""

    def __init__(
        self, interview: Interview, student: Student, subject: Subject, graded: Graded
    ) -> None:
        self.interview, self.student, self.subject, self.graded = (
            interview,
            student,
            subject,
            graded,
        )
        self.check, self.function = graded.judge.check, graded.judge.function
        self.rng = random.Random(f"{interview.seed}/{self.function}")
        self.case, self.run, self.finding = self._choose_case()
        mentions_chance = any("random" in module.source for module in interview.modules.values())
        self._runs = _RANDOM_RUNS if mentions_chance else _RUNS

    def _choose_case(self) -> tuple[Case, Run, Finding | None]:
        """Wrong code is asked about a case that shows its fault, if one turns up."""
        for _ in range(_CASES):
            case = self.subject.make(self.graded, self.rng)
            run = self.check.run(_Trial(self.student), case)
            if findings := self.check.failures(case, run, self.graded.judge.key(case)):
                return case, run, next(iter(findings.values()))
        return case, run, None

    def talk(self) -> Talk:
        subject, case, run, modules = self.subject, self.case, self.run, self.interview.modules
        if run.fault and run.fault.cause not in (*_ENDLESS, Cause.EXCEPTION, Cause.EXIT):
            cause = _ABSENT.get(run.fault.cause, "could not be run")
            return Talk(notes=[f"`{self.function}` {cause}."])
        runs = self._repeats(self.student, run)
        trace = watch(self.check, _Trial(self.student), self.interview.assignment.id, case, run)
        rows = [
            row for each in modules.values() for row in each.rows(self.function, trace.lines_run)
        ]
        if not 0 < len(rows) <= MOST_ROWS:
            return Talk(notes=[f"The code of `{self.function}` is too long, or cannot be shown."])
        is_steady = len({self._behaviour(each) for each in runs}) == 1
        questions = [self._course(runs), self._outcome(runs)]
        if is_steady:
            questions.append(ask_for_variables(subject, case, run, trace, modules, self.rng))
        if not run.fault:
            lines = {f"{row.file}:{row.number}" for row in rows}
            questions.append(self._what_if(runs, lines & trace.lines_run or lines))
        talk = Talk(
            self.function, case, rows, subject.setting(self.graded, case), subject.figure(case)
        )
        talk.questions = [question for question in questions if question]
        talk.marked_figure = subject.figure(case, run if is_steady else None)
        if not is_steady:
            talk.notes.append(
                f"`{self.function}` does not run the same way each time. Each answer here was the"
                f" same in {len(runs)} runs."
            )
        if run.fault:
            talk.trouble = "does not finish" if run.fault.cause in _ENDLESS else "raises an error"
        elif self.finding:
            talk.remarks.append(_verdict(self.finding))
        return talk

    def _repeats(self, student: Student, run: Run) -> list[Run]:
        """With other seeds. One that takes all of its time is not made to take it again."""
        if run.fault and not run.fault.is_cheap:
            return [run]
        runs = [run, *(self.check.run(_Trial(student, n), self.case) for n in range(1, self._runs))]
        if self._runs < _RANDOM_RUNS and self._behaviour(runs[0]) != self._behaviour(runs[1]):
            self._runs = _RANDOM_RUNS
            return self._repeats(student, run)
        return runs

    def _behaviour(self, run: Run) -> str:
        return repr((run.value, run.steps, run.fault and run.fault.cause))

    def _course(self, runs: list[Run]) -> Question | None:
        return _agreed([self.subject.course(self.graded, self.case, run) for run in runs])

    def _outcome(self, runs: list[Run]) -> Question | None:
        return _agreed([self._outcome_of(run) for run in runs])

    def _outcome_of(self, run: Run) -> Question:
        if not (fault := run.fault):
            return Question(self.subject.result_prompt, self.subject.result(self.case, run))
        if fault.cause in _ENDLESS:
            seen = "It was stopped at a limit of time, memory, depth or steps."
            return Question("Your code does not finish here. Why not?", seen)
        place = line_called(fault.where, self.student.path.name) if fault.where else "no line"
        return Question(
            "Your code stops with an error here. On which line, and why?",
            f"At {place}: `{fault.message[:200].replace('`', chr(39))}`",
        )

    def _what_if(self, runs: list[Run], lines: set[str]) -> Question | None:
        """Best is a change that gives another answer which looks like one. Next, other steps."""
        edits = []
        for name, module in self.interview.modules.items():
            places = (line.rpartition(":") for line in lines)
            edits += edits_of(module, {int(number) for file, _, number in places if file == name})
        before = {self._outcome_of(run) for run in runs}, self._course(runs)
        found: list[tuple[int, Question]] = []
        for edit in self.rng.sample(edits, min(len(edits), _EDITS)):
            with self.interview.opened(edit) as student:
                run = self.check.run(_Trial(student, time_factor=_EDITS_TIME), self.case)
                changed = [] if run.fault else self._repeats(student, run)
            if not changed or any(each.fault for each in changed):
                continue
            outcome, course = self._outcome(changed), self._course(changed)
            if outcome and outcome not in before[0]:
                is_odd = any(word in outcome.answer for word in ("None", "inf", "[]"))
                found.append((2 if is_odd else 0, self._supposing(edit, outcome)))
            if course and before[1] and course != before[1]:
                found.append((1, self._supposing(edit, course)))
            if any(rank == 0 for rank, _ in found):
                break
        return min(found, key=lambda each: each[0])[1] if found else None

    def _supposing(self, edit: Edit, question: Question) -> Question:
        line = line_called(f"{edit.file}:{edit.number}", self.student.path.name)
        prompt = f"Now {line} is changed to this. {question.prompt}"
        return Question(prompt, question.answer, edit.line)


def _agreed(questions: Sequence[Question | None]) -> Question | None:
    return questions[0] if len(set(questions)) == 1 else None


def _verdict(finding: Finding) -> str:
    expected = f" Expected: {finding.expected}." * bool(finding.expected)
    why = f" First wrong step: {finding.why}" * bool(finding.why)
    return f"On this case {finding.problem}{expected}{why}"
