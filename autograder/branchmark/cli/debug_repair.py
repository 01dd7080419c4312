"""`branchmark debug --repair`."""

from __future__ import annotations

from pathlib import Path

from branchmark.cli.classwide import progress_bar
from branchmark.course import Assignment
from branchmark.course.adapting import bridge_of, in_their_words
from branchmark.debug.session import Session
from branchmark.errors import UsageError
from branchmark.repair.confirming import Grader
from branchmark.repair.finding import check_graded, failures_of, find_repair, why_not_to_search
from branchmark.repair.outcome import Repair
from searchlab.files import write_atomically
from searchlab.text import count, figure, printable

_COURSE_FOLDERS = ("assignments", "reference", "student_templates", "interfaces")


def graded_name(assignment: Assignment, function: str) -> str:
    """Under an interface, a TA may give the name that the student wrote."""
    if function not in assignment.functions and (bridge := bridge_of(assignment)):
        ours = [name for name, entry in bridge.entries.items() if function in entry.names]
        function = ours[0] if len(ours) == 1 else function
    check_graded(assignment, function)
    return function


def check_target(target: Path, submission: Path, html: Path | None, course: Path) -> None:
    """Only an earlier repair, or the like, may be written over."""
    place = target.resolve()
    if html and place == html.resolve():
        raise UsageError("--repair and --html need a file each")
    if not target.exists():
        return
    is_same = submission.exists() and target.samefile(submission)
    if is_same or place.is_relative_to(submission.resolve()):
        raise UsageError(
            f"--repair never writes over the submission; name a new file, not {target}"
        )
    is_courses = any(place.is_relative_to(course / folder) for folder in _COURSE_FOLDERS)
    if is_courses or not target.is_file() or target.suffix != ".py":
        raise UsageError(f"--repair needs a file of its own, and would overwrite {target}")


def repair(
    session: Session, function: str | None, number: str | None, target: Path, seconds: float
) -> None:
    """Of `function`, or of the one that test `number` grades. Then replays a failure, if asked."""
    assignment, say = session.assignment, session.say
    function = function or session.plan(number or "").spec.function
    grader = Grader(assignment, session.seed_name, session.private)
    results = grader.graded(session.given, [function])
    name = in_their_words(assignment, f"`{function}`")
    if not why_not_to_search(results, function):
        points = f"{figure(results.score)} of {count(results.max_score, 'point')}"
        say(f"{name} gets {points}. Searching for a repair, for up to {seconds} seconds.", "")
    with progress_bar("Edits tried", log_seconds=3) as show:
        outcome = find_repair(
            assignment,
            session.given,
            function,
            seconds=seconds,
            student=session.seed_name,
            private=session.private,
            results=results,
            progress=show,
        )
    if found := outcome.repair:
        say(f"{found.label}. With this edit, {name} gets full marks:", "bold green")
        say(printable(found.diff()), "")
        _write(found, target, session.given)
        say(f"Wrote {printable(str(target))}", "")
    else:
        say(printable(in_their_words(assignment, outcome.reason)), "bold")
        advice = " To search for longer, add --repair-seconds." * outcome.is_cut_short
        say(f"{printable(str(target))} was not written.{advice}", "")
    session.repair = found
    if session.html or session.pdb:
        tests = [test for test in results.tests if test.number == number]
        for test in (tests or failures_of(results, function) or results.tests)[:1]:
            session.debug_test(test, is_stored=False)


def _write(found: Repair, target: Path, given: Path) -> None:
    """With the student's own line ends, so that any tool shows only the edit."""
    has_crlf = given.suffix == ".py" and given.is_file() and b"\r\n" in given.read_bytes()
    target.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(target, found.after.replace("\n", "\r\n") if has_crlf else found.after)
