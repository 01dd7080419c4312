"""One submission's results, and their stored form, which is Gradescope's results.json."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from branchmark.errors import UsageError
from searchlab.checking.base import ASPECTS, EDGE, Case, Mistake
from searchlab.files import write_atomically
from searchlab.harness import plain
from searchlab.text import count, figure

FORMAT = 1
# Gradescope cuts the middle out of anything longer than 100,000 characters.
MAX_OUTPUT = 20_000
GRADER_FAULT = (
    "The grader itself failed, which is not your fault. This result is not your mark:"
    " please tell the course staff."
)
# Fields of `Results` that stored results may lack.
_OPTIONAL: dict[str, type | tuple[type, ...]] = {
    "problem": str,
    "confinement": dict,
    "warnings": list,
    "late_penalty": (int, float),
    "over_limit": bool,
    "kept_score": (int, float),
    "uncounted": list,
}


class Labelled:
    """What a test's number and tags say of it."""

    number: str
    tags: list[str]

    @property
    def function(self) -> str:
        return next((tag for tag in self.tags if tag not in ASPECTS), "")

    @property
    def aspect(self) -> str:
        return next((tag for tag in self.tags if tag in ASPECTS), "")

    @property
    def is_corner(self) -> bool:
        """A test of another aspect can be about corners too: ("efficiency", "edge")."""
        return EDGE in self.tags

    @property
    def question(self) -> str:
        return self.number.partition(".")[0]


@dataclass
class TestResult(Labelled):
    __test__ = False

    number: str
    name: str
    max_score: float
    visibility: str
    tags: list[str]
    score: float = 0.0
    passed: bool = False
    output: str = "Grading stopped before this test ran."
    cases: int = 0
    # On a failure: the case, which judge it belongs to, and the slug of the first mistake named.
    case: Case | None = None
    judge: str | None = None
    mistake: str | None = None
    # Why the student's code gave no answer, such as "slow"; None for a wrong answer.
    fault: str | None = None
    grader_fault: bool = False
    # Every mistake, in the words that the student was given. Older results lack them.
    named: list[Mistake] = field(default_factory=list)

    @property
    def mistakes(self) -> list[str]:
        return [each.slug for each in self.named] or list(filter(None, [self.mistake]))

    def to_json(self) -> dict[str, Any]:
        extra: dict[str, Any] = {"cases": self.cases}
        if not self.passed:
            extra |= {
                "case": plain.encode(self.case),
                "judge": self.judge,
                "mistake": self.mistake,
                "mistakes": self.mistakes,
                "named": [list(each) for each in self.named],
                "fault": self.fault,
                "grader_fault": self.grader_fault,
            }
        return {
            "number": self.number,
            "name": self.name,
            "score": self.score,
            "max_score": self.max_score,
            "status": "passed" if self.passed else "failed",
            "output": _shorten(self.output),
            "output_format": "text",
            "tags": self.tags,
            "visibility": self.visibility,
            "extra_data": extra,
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> TestResult:
        extra = data["extra_data"]
        return cls(
            data["number"],
            data["name"],
            data["max_score"],
            data["visibility"],
            data["tags"],
            data["score"],
            passed=data["status"] == "passed",
            output=data["output"],
            cases=extra["cases"],
            case=plain.decode(extra.get("case")),
            judge=extra.get("judge"),
            mistake=extra.get("mistake"),
            fault=extra.get("fault"),
            grader_fault=extra.get("grader_fault", False),
            named=[Mistake(*each) for each in extra.get("named", [])],
        )


@dataclass
class Results:
    assignment: str
    tests: list[TestResult] = field(default_factory=list)
    leaderboard: list[dict[str, Any]] = field(default_factory=list)
    # Shown to the student at once, so nothing from a hidden test may go here.
    notes: list[str] = field(default_factory=list)
    seconds: float = 0.0
    finished: bool = False
    # What went wrong in the grader, for staff.
    grader_fault: str | None = None
    # Why there was no file to grade.
    problem: str = ""
    # For staff: how well the worker was confined, and what they should know.
    confinement: dict[str, Any] | None = None
    warnings: list[str] = field(default_factory=list)
    # The share of the points that lateness costs.
    late_penalty: float = 0.0
    over_limit: bool = False
    # An earlier submission's score, which stands in place of this one's.
    kept_score: float | None = None
    # The times of this student's attempts that count towards no limit.
    uncounted: list[str] = field(default_factory=list)

    @property
    def score(self) -> float:
        if self.kept_score is not None:
            return self.kept_score
        return round(sum(test.score for test in self.tests) * (1 - self.late_penalty), 4)

    @property
    def is_mark(self) -> bool:
        """Whether these results are a full and fair grading of this submission."""
        return self.finished and not self.grader_fault and not self.over_limit

    @property
    def max_score(self) -> float:
        return round(sum(test.max_score for test in self.tests), 4)

    def summary(self) -> str:
        shown = [test for test in self.tests if test.visibility == "visible"]
        earned, possible = sum(t.score for t in shown), sum(t.max_score for t in shown)
        unrevealed = round(self.max_score - possible, 2)
        lines = [
            f"Visible tests: {figure(round(earned, 2))} of {count(round(possible, 2), 'point')}."
        ]
        if unrevealed:
            lines.append(
                f"Still unrevealed: {figure(unrevealed)} of {count(self.max_score, 'point')}."
            )
        if not self.is_mark and not any(test.cases for test in self.tests):
            lines = []
        if self.grader_fault:
            lines.insert(0, GRADER_FAULT)
        elif not self.finished:
            lines.insert(
                0, "Grading was cut short, so this is not your mark: tell the course staff."
            )
        return "\n".join(filter(None, [*lines, self.problem, *self.notes]))

    def to_json(self) -> dict[str, Any]:
        return {
            "score": self.score,
            "execution_time": round(self.seconds, 2),
            "output": _shorten(self.summary()),
            "output_format": "text",
            "test_output_format": "text",
            "test_name_format": "text",
            "visibility": "visible",
            "stdout_visibility": "hidden",
            "tests": [test.to_json() for test in self.tests],
            "leaderboard": self.leaderboard,
            "extra_data": {
                "format": FORMAT,
                "assignment": self.assignment,
                "notes": self.notes,
                "finished": self.finished,
                "grader_fault": self.grader_fault,
                **{name: getattr(self, name) for name in _OPTIONAL},
            },
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Results:
        extra = data["extra_data"]
        if extra["format"] > FORMAT:
            raise UsageError(f"results of format {extra['format']} need a newer Branchmark")
        return cls(
            extra["assignment"],
            [TestResult.from_json(test) for test in data["tests"]],
            data.get("leaderboard") or [],
            extra["notes"],
            data.get("execution_time", 0.0),
            extra["finished"],
            extra.get("grader_fault"),
            **{
                name: extra[name]
                for name, kinds in _OPTIONAL.items()
                if isinstance(extra.get(name), kinds)
            },
        )

    def write(self, path: Path) -> None:
        write_atomically(path, json.dumps(self.to_json(), allow_nan=False) + "\n")


def read_results(path: Path) -> Results:
    try:
        return Results.from_json(json.loads(path.read_bytes()))
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from error
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise UsageError(f"{path} is not a results.json written by Branchmark") from error


def _shorten(text: str) -> str:
    half = MAX_OUTPUT // 2
    return text if len(text) <= MAX_OUTPUT else f"{text[:half]}\n[...]\n{text[-half:]}"
