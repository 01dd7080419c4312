"""From a submission to its repair: finds the code to edit, and says why if there is none."""

from __future__ import annotations

import shutil
import tempfile
import time
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from branchmark.course import Assignment
from branchmark.debug.report import most_basic_first
from branchmark.errors import UsageError, suggest
from branchmark.gradescope import Metadata
from branchmark.gradescope.policy import seed_for
from branchmark.intake.work import open_work
from branchmark.repair.confirming import Grader
from branchmark.repair.outcome import Outcome
from branchmark.repair.program import Program
from branchmark.repair.search import Progress, Search
from branchmark.repair.trials import Trials
from branchmark.results import Results, TestResult
from branchmark.sandbox import open_student
from branchmark.suite.dry_run import survey
from branchmark.text_files import read_text
from searchlab.harness.runs import Cause
from searchlab.interfaces.student import name_in

SECONDS = 60.0
# Edits grow with the square of a function's length, so a longer one could not be searched.
MOST_USED_LINES = 400
_NOTHING_TO_EDIT = {
    Cause.UNLOADABLE.value: "The file does not load",
    Cause.MISSING.value: "The function is missing",
    Cause.UNWRITTEN.value: "The function is not written yet",
}


def check_graded(assignment: Assignment, function: str) -> None:
    if function not in assignment.functions:
        hint = suggest(function, assignment.functions)
        raise UsageError(f"{assignment.id} does not grade {function!r}; {hint}")


def failures_of(results: Results, function: str) -> list[TestResult]:
    return most_basic_first([test for test in results.tests if test.function == function])


def why_not_to_search(results: Results, function: str) -> str:
    """'' if an edit might help."""
    if results.problem:
        return results.problem
    if not (failures := failures_of(results, function)):
        return f"`{function}` has full marks already."
    cause = _NOTHING_TO_EDIT.get(failures[0].fault or "")
    return f"{cause}, so no small edit can help." if cause else ""


def find_repair(
    assignment: Assignment,
    given: Path,
    function: str,
    *,
    seconds: float = SECONDS,
    student: str | None = None,
    private: Iterable[Path] = (),
    results: Results | None = None,
    progress: Progress = lambda tried, total: None,
) -> Outcome:
    """Only the graded file is edited. `student` and `private` are as for `grade`.

    `results` spares a grading, where `given` has just been graded.
    """
    check_graded(assignment, function)
    grader = Grader(assignment, student, [given.resolve(), *private])
    results = results or grader.graded(given, [function])
    if reason := why_not_to_search(results, function):
        return Outcome(None, reason)
    deadline = time.monotonic() + seconds
    plans = [plan for plan in survey(assignment) if plan.spec.function == function]
    seed = seed_for(assignment.settings, assignment.course.settings.seed, student, Metadata())
    with open_work(assignment, given) as submission, tempfile.TemporaryDirectory("-sent") as sent:
        assert submission.path
        # Before the assignment's own files are laid beside the student's.
        shutil.copytree(submission.path.parent, sent, dirs_exist_ok=True)
        with open_student(assignment, submission, private=grader.private) as worker:
            trials = Trials(assignment, worker, plans, seed)
            # Under an interface, only a run shows which file and which name are graded.
            suspects = trials.start_from(failures_of(results, function))
            path, name = Path(sent, worker.path.name), name_in(worker, function)
            source = read_text(path).removesuffix("\n") + "\n"
            try:
                program = Program(source, name)
            except SyntaxError as error:
                return Outcome(None, f"Line {error.lineno} does not parse: mend that first.")
            if reason := _why_not_to_edit(program, name, path.name):
                return Outcome(None, reason)
            confirms = partial(grader.confirms, path, function, source)
            return Search(trials, program, confirms, deadline, progress).run(suspects)


def _why_not_to_edit(program: Program, name: str, filename: str) -> str:
    if not program.all_nodes:
        return f"`{name}` is not defined in {filename} itself, and only that file is edited."
    if sum(bool(line.strip()) for line in program.used_part.split("\n")) > MOST_USED_LINES:
        return f"`{name}` uses over {MOST_USED_LINES} lines: too many to try."
    return ""
