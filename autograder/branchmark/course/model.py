"""Where a course keeps things."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from branchmark.course.settings import FORMAT, CourseSettings, Question, Settings
from branchmark.course.tables import read_toml
from branchmark.errors import CourseError, UsageError, suggest

SUITES = ("visible", "hidden")


@dataclass(frozen=True)
class Course:
    root: Path
    settings: CourseSettings

    def ids(self) -> list[str]:
        return sorted(path.parent.name for path in self.root.glob("assignments/*/assignment.toml"))

    def assignment(self, id: str) -> Assignment:
        if id not in self.ids():
            raise UsageError(f"there is no assignment {id!r}; {suggest(id, self.ids())}")
        if not id.isidentifier():
            raise CourseError(f"the assignment id {id!r} must be usable as a Python module's name")
        path = self.root / "assignments" / id / "assignment.toml"
        assignment = Assignment(self, id, read_toml(path, Settings, FORMAT))
        for needed in (assignment.reference, assignment.handout):
            if not needed.is_file():
                raise CourseError(f"{needed} is missing")
        if not assignment.suites():
            raise CourseError(f"{assignment.folder} has no test_visible.py or test_hidden.py")
        return assignment

    def assignments(self, ids: Sequence[str] = ()) -> list[Assignment]:
        """The ones named, or all of them."""
        return [self.assignment(id) for id in dict.fromkeys(ids or self.ids())]


@dataclass(frozen=True)
class Assignment:
    course: Course
    id: str
    settings: Settings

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
        """The questions that are set."""
        return [question for question in self.settings.questions if question.set]

    @property
    def functions(self) -> list[str]:
        """The functions and classes that students write."""
        return list(dict.fromkeys(name for q in self.questions for name in q.functions))

    def suites(self) -> dict[str, Path]:
        paths = {suite: self.folder / f"test_{suite}.py" for suite in SUITES}
        return {suite: path for suite, path in paths.items() if path.is_file()}


def bundled_root() -> Path:
    """The course that comes with Branchmark: inside an installed package, or in the checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "bundled" if (package / "bundled").is_dir() else package.parents[1]


def load_course(root: Path | None = None) -> Course:
    root = bundled_root() if root is None else root.resolve()
    if not root.is_dir():
        raise UsageError(f"the course folder {root} does not exist")
    path = root / "course.toml"
    settings = read_toml(path, CourseSettings, FORMAT) if path.exists() else CourseSettings()
    course = Course(root, settings)
    if not course.ids():
        raise CourseError(f"{root} is not a course: it has no assignments/<id>/assignment.toml")
    return course
