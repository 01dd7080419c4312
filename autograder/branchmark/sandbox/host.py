"""Opens a submission as a `Student`, confined and under the assignment's limits."""

from __future__ import annotations

import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from math import inf
from pathlib import Path

import branchmark
from branchmark.course import Assignment
from branchmark.course.adapting import bridge_of
from branchmark.errors import GraderFault, MissingExtra
from branchmark.intake import Submission
from branchmark.intake.work import AdaptedWork
from branchmark.sandbox.confinement import Confinement
from branchmark.sandbox.interpreters import interpreter_for
from branchmark.sandbox.launcher import ConfinedLauncher
from searchlab.harness.own_files import with_listing
from searchlab.harness.process import MissingPackage
from searchlab.harness.runs import Cause, Fault
from searchlab.harness.student import Student, WorkerDidNotStart
from searchlab.interfaces.student import AdaptedStudent


@contextmanager
def open_student(
    assignment: Assignment,
    submission: Submission,
    deadline: float = inf,
    private: Iterable[Path] = (),
    *,
    timed: bool = False,
) -> Iterator[Student]:
    """`deadline` is a reading of `time.monotonic()`, after which nothing more is run.

    With one, or if `timed`, the code may use `total_seconds`, and each function an equal share.
    `private` is what the student's code must not read, beside the course.
    """
    limits = assignment.settings.limits
    total = limits.total_seconds if timed or deadline < inf else inf
    # Half of the time, because Gradescope goes by the wall clock, and gives half a CPU.
    share = total / (2 * len(assignment.functions) or 1)
    with ExitStack() as held:
        try:
            secrets, python = _secrets(assignment, private), interpreter_for(assignment)
            launcher = ConfinedLauncher(assignment.settings.requires, secrets, held, python)
        except MissingPackage as error:
            raise MissingExtra(str(error), f"the assignment '{assignment.id}'") from error
        path = Path(assignment.filename)
        if submission.path:
            _add_public_files(assignment, submission.path.parent)
            path = launcher.admit(submission.path.parent, "submission") / submission.path.name
        given = path, limits, launcher, deadline, share, total
        found = submission.found if isinstance(submission, AdaptedWork) else {}
        bridge = bridge_of(assignment)
        student = AdaptedStudent(bridge, found, *given) if bridge else Student(*given)
        held.enter_context(student)
        if submission.path is None:
            student.unloadable = Fault(Cause.UNLOADABLE, submission.problem)
        yield student


def _add_public_files(assignment: Assignment, folder: Path) -> None:
    """Lays them out as the kit does. They replace any copies that the student sent back."""
    files = {name: path.read_bytes() for name, path in assignment.public_files().items()}
    for name, data in with_listing(files).items():
        path = folder / name
        for blocking in filter(Path.is_file, path.parents):
            blocking.unlink()
        # A package would hide a module of its name.
        for rival in {name, name.removesuffix(".py")}:
            shutil.rmtree(folder / rival, ignore_errors=True)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def confinement_of(student: Student) -> Confinement | None:
    """What its first worker found, before any of the student's code ran. None until then."""
    launcher = student.launcher
    return launcher.confinement if isinstance(launcher, ConfinedLauncher) else None


def probe(assignment: Assignment, private: Iterable[Path] = ()) -> Confinement:
    """Starts a worker on an empty file, to learn how well this host confines one."""
    with tempfile.TemporaryDirectory("-probe") as folder:
        path = Path(folder, assignment.filename)
        path.touch()
        with open_student(assignment, Submission(path), private=private) as student:
            try:
                student.load("")
            except WorkerDidNotStart as error:
                raise GraderFault(str(error)) from error
            found = confinement_of(student)
    assert found
    return found


def _secrets(assignment: Assignment, others: Iterable[Path]) -> list[Path]:
    """Folders are named with a file inside, which may be readable even if they are not."""
    if assignment.original:
        others = [*_secrets(assignment.original, ()), *others]
    engine = Path(branchmark.__file__)
    course = [assignment.reference, *assignment.suites().values()]
    folders = [assignment.reference.parent, assignment.folder.parent, engine.parent]
    return [*course, engine, *folders, assignment.course.root / "course.toml", *others]
