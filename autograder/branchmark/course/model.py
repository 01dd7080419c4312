"""Where a course keeps things."""

from __future__ import annotations

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from branchmark.course.settings import FORMAT, CourseSettings, Question, Settings
from branchmark.course.staff_code import PUBLIC, is_taken, load_source, use_modules_in
from branchmark.course.tables import read_toml
from branchmark.errors import CourseError, UsageError, suggest

SUITES = ("visible", "hidden")
_KIT_FILES = ("readme.md", "visible_tests.json", "requirements.txt", "searchlab")
_NO_ASSIGNMENT = "`branchmark new` adds one"


@dataclass(frozen=True)
class Course:
    root: Path
    settings: CourseSettings

    @property
    def name(self) -> str:
        return course_name(self.root)

    def ids(self) -> list[str]:
        return sorted(path.parent.name for path in self.root.glob("assignments/*/assignment.toml"))

    def assignment(self, id: str) -> Assignment:
        assignment = self.as_written(id)
        if any(question.origin for question in assignment.settings.questions):
            from branchmark.course.composing import compose

            assignment = compose(assignment)
        for needed in (assignment.reference, assignment.handout):
            if not needed.is_file():
                raise CourseError(f"{needed} is missing")
        if not assignment.suites():
            raise CourseError(f"{assignment.folder} has no test_visible.py or test_hidden.py")
        return assignment

    def as_written(self, id: str) -> Assignment:
        """Without the bundled questions that it refers to, so not fit for grading."""
        if id not in self.ids():
            hint = suggest(id, self.ids()) if self.ids() else _NO_ASSIGNMENT
            raise UsageError(f"there is no assignment {id!r} in {self.name}; {hint}")
        if not id.isidentifier():
            raise CourseError(f"the assignment id {id!r} must be usable as a Python module's name")
        path = self.root / "assignments" / id / "assignment.toml"
        return Assignment(self, id, read_toml(path, Settings, FORMAT))

    def assignments(self, ids: Sequence[str] = ()) -> list[Assignment]:
        """The ones named, or all of them."""
        if not self.ids():
            raise UsageError(f"{self.name} has no assignment yet; {_NO_ASSIGNMENT}")
        return [self.assignment(id) for id in dict.fromkeys(ids or self.ids())]


@dataclass(frozen=True)
class Assignment:
    course: Course
    id: str
    settings: Settings
    # For a homework, whose files here are composed: the files that its author edits.
    original: Assignment | None = None

    @property
    def filename(self) -> str:
        return f"{self.id}.py"

    @property
    def folder(self) -> Path:
        return self.course.root / "assignments" / self.id

    @property
    def handout(self) -> Path:
        return self.folder / "README.md"

    @property
    def reference(self) -> Path:
        return self.course.root / "reference" / self.filename

    @property
    def template(self) -> Path:
        return self.course.root / "student_templates" / self.filename

    @property
    def questions(self) -> list[Question]:
        """The questions that are set, and that the tests mark."""
        return [q for q in self.settings.questions if q.set and not q.by_hand]

    @property
    def functions(self) -> list[str]:
        """The functions and classes that students write."""
        return list(dict.fromkeys(name for q in self.questions for name in q.functions))

    def suites(self) -> dict[str, Path]:
        paths = {suite: self.folder / f"test_{suite}.py" for suite in SUITES}
        return {suite: path for suite, path in paths.items() if path.is_file()}

    def public_files(self) -> dict[str, Path]:
        """What lies beside the student's file, in the kit and in a worker, by its path there."""
        files = files_under(self.folder / PUBLIC)
        for name, path in files.items():
            top = name.partition("/")[0]
            module = top.removesuffix(".py") if path.suffix == ".py" else ""
            if top.lower() in _KIT_FILES or module == self.id or is_taken(module):
                raise CourseError(f"{path} would clash with another {top}; give it another name")
        return files

    def load(self, source: str, path: Path) -> dict[str, Any]:
        """Runs the reference or a sample here, unconfined, and returns what it defines."""
        use_modules_in(self.folder)
        return vars(load_source(source, str(path)))

    @contextmanager
    def as_submission(self, source: str) -> Iterator[Path]:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, self.filename)
            path.write_text(source, encoding="utf-8")
            yield path

    def given_modules(self) -> set[str]:
        """The top-level modules and packages that students are given."""
        code = [name for name in self.public_files() if name.endswith(".py")]
        return {"searchlab", *(name.partition("/")[0].removesuffix(".py") for name in code)}


def files_under(folder: Path) -> dict[str, Path]:
    """By their paths inside it, without hidden files and compiled ones."""
    inside = sorted(path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {
        path.as_posix(): folder / path
        for path in inside
        if not any(part == "__pycache__" or part.startswith(".") for part in path.parts)
    }


def bundled_root() -> Path:
    """The course that comes with Branchmark: inside an installed package, or in the checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "bundled" if (package / "bundled").is_dir() else package.parents[1]


def course_name(root: Path | None) -> str:
    root = (root or bundled_root()).resolve()
    return "the bundled course" if root == bundled_root() else f"the course in {root}"


def _is_course(folder: Path) -> bool:
    return (folder / "course.toml").is_file() or any(folder.glob("assignments/*/assignment.toml"))


def course_around(folder: Path) -> Path | None:
    """The nearest course that holds `folder`, at any depth."""
    return next(filter(_is_course, [folder, *folder.parents]), None)


def load_course(root: Path | None = None) -> Course:
    root = bundled_root() if root is None else root.resolve()
    if not root.is_dir():
        raise UsageError(f"the course folder {root} does not exist")
    path = root / "course.toml"
    settings = read_toml(path, CourseSettings, FORMAT) if path.exists() else CourseSettings()
    course = Course(root, settings)
    if not _is_course(root):
        raise CourseError(f"{root} is not a course: it has no assignments/<id>/assignment.toml")
    return course
