"""What assignment.toml and course.toml may say."""

from __future__ import annotations

from collections import Counter
from dataclasses import asdict, dataclass, field
from typing import Literal, get_args

from searchlab.harness.runs import Limits

FORMAT = 1

# In the order in which students come to see them.
Visibility = Literal["visible", "after_due_date", "after_published", "hidden"]
VISIBILITIES: tuple[Visibility, ...] = get_args(Visibility)

Python = Literal["3.10", "3.11", "3.12", "3.13", "3.14"]
# Whether a failed test earns part of its points, or none. docs/judging.md has the rules.
Marking = Literal["proportional", "all-or-nothing"]


@dataclass(frozen=True)
class Question:
    """Its tests are those numbered `number.something`."""

    number: int
    title: str = ""
    functions: tuple[str, ...] = ()
    # Rescales the weights of its tests to this total.
    points: float | None = None
    set: bool = True
    # The bundled question that it is, as ASSIGNMENT/FUNCTION, or that its code was copied from.
    use: str = ""
    copied_from: str = ""
    # New names for the functions of that question.
    rename: dict[str, str] = field(default_factory=dict, hash=False)
    # A written question, which has no test.
    by_hand: bool = False
    # For a homework that uses it: packages, and other questions' functions, which are then given.
    needs: tuple[str, ...] = ()
    # Its functions that a homework cannot rename.
    fixed_names: tuple[str, ...] = ()

    @property
    def origin(self) -> str:
        return self.use or self.copied_from

    def __post_init__(self) -> None:
        if self.by_hand and (self.origin or self.functions):
            raise ValueError(f"question {self.number} is marked by hand, so it has no function")
        if self.use and (self.functions or self.copied_from):
            raise ValueError(f"question {self.number} takes its functions from `use`; see `rename`")
        if not self.origin and set(self.rename.values()) - set(self.functions):
            raise ValueError(f"question {self.number} has `rename`, which goes with `use`")
        for name in () if self.origin else ("title", "points" if self.by_hand else "functions"):
            if getattr(self, name) in ("", (), None):
                raise ValueError(f"question {self.number}'s setting '{name}' is missing")


@dataclass(frozen=True)
class SuiteVisibility:
    visible: Visibility = "visible"
    hidden: Visibility = "after_published"


@dataclass(frozen=True)
class RunLimits(Limits):
    # All that the code may use. On Gradescope, which scores zero after 600, also the wall time.
    total_seconds: float = 480.0

    def __post_init__(self) -> None:
        for name, value in asdict(self).items():
            if value <= 0:
                raise ValueError(f"limits.{name} must be more than 0")


@dataclass(frozen=True)
class Cases:
    # Multiplies the size of every seeded corpus.
    scale: float = 1.0
    # Seeds the corpora by who submitted, in place of one seed for the class.
    per_student: bool = False


@dataclass(frozen=True)
class Late:
    # For each day or part of one, counted from the end of the grace period. 0 is no penalty.
    percent_per_day: float = 0.0
    grace_minutes: float = 0.0
    max_percent: float = 100.0

    def __post_init__(self) -> None:
        for name in ("percent_per_day", "max_percent"):
            if getattr(self, name) > 100:
                raise ValueError(f"late.{name} must be 100 or less")


@dataclass(frozen=True)
class Attempts:
    # At most `limit` graded submissions in any `hours`. 0 is no limit; 0 hours is all time.
    limit: int = 0
    hours: float = 24.0

    def __post_init__(self) -> None:
        if self.hours > 366 * 24:
            raise ValueError("attempts.hours must be a year or less; 0 counts every attempt")


@dataclass(frozen=True)
class Settings:
    title: str
    questions: tuple[Question, ...]
    format: int = FORMAT
    # Names in the reference that the stub keeps whole.
    given: tuple[str, ...] = ()
    # Packages, beyond the standard library, that students' code may import.
    requires: tuple[str, ...] = ()
    visibility: SuiteVisibility = SuiteVisibility()
    limits: RunLimits = RunLimits()
    cases: Cases = Cases()
    late: Late = Late()
    attempts: Attempts = Attempts()
    # Part marks are fair only in suites that keep corners apart, so an assignment asks for them.
    marking: Marking = "all-or-nothing"
    # The signatures that students write to, if they are not ours.
    interface: str = ""

    @property
    def gives_part_marks(self) -> bool:
        return self.marking == "proportional"

    def __post_init__(self) -> None:
        for question in self.questions if self.gives_part_marks else ():
            if (question.points or 0) % 0.5 and not question.by_hand:
                raise ValueError(f"question {question.number}'s points must be a multiple of 0.5")
        if not any(question.set and not question.by_hand for question in self.questions):
            raise ValueError("no question is set")
        for number, uses in Counter(question.number for question in self.questions).items():
            if uses > 1:
                raise ValueError(f"two questions have the number {number}")


@dataclass(frozen=True)
class CourseSettings:
    format: int = FORMAT
    seed: str = "branchmark"
    # The Python that runs students' code. Without a choice, it is whichever the host has.
    python: Python | None = None

    @property
    def hosted_python(self) -> str:
        """What students' code must run on. Gradescope's default image has 3.10."""
        return self.python or "3.10"
