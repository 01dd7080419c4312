"""The visible tests as data. Their answers were worked out when the kit was built."""

from __future__ import annotations

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from searchlab.checking.base import Case, Check
from searchlab.checking.feedback import Mistake
from searchlab.checking.naming import Suspect, digest
from searchlab.harness import plain
from searchlab.harness.drivers import find
from searchlab.harness.runs import Limits
from searchlab.interfaces.bridge import Bridge, read_bridge
from searchlab.text import count

FORMAT = 1
FILENAME = "visible_tests.json"
# Out of the student's way. An older kit has the file at its top level.
PLACE = f"searchlab/{FILENAME}"


class KitError(Exception):
    """The kit cannot be used as it is."""


def question_text(method: str, arguments: tuple[Any, ...]) -> str:
    return json.dumps([method, *plain.encode(list(arguments))], separators=(",", ":"))


class FrozenKey:
    """Looks up what the grader's key would work out."""

    def __init__(self, answers: dict[str, Any]) -> None:
        self._answers = answers

    def __getattr__(self, method: str) -> Callable[..., Any]:
        def look_up(*arguments: Any) -> Any:
            question = question_text(method, arguments)
            if question not in self._answers:
                raise KitError(f"the kit holds no answer to {question}; tell the course staff")
            return plain.decode(self._answers[question])

        return look_up


class Model(NamedTuple):
    """A known mistake's fingerprint: one digest for all the probes, and one for each case."""

    slug: str
    on_probes: int
    on_cases: list[int]

    def suspect(self, case: int) -> Suspect:
        return Suspect(
            self.slug,
            lambda signature: digest(signature) == self.on_cases[case],
            lambda signatures: digest(signatures) == self.on_probes,
        )


@dataclass(eq=False)
class Group:
    """A check and its cases. Tests of different aspects share a group, and so its runs."""

    check: Check
    cases: list[Case]
    keys: list[FrozenKey]
    probes: list[Case]
    models: list[Model]

    def index(self, case: Case) -> int:
        return next(index for index, own in enumerate(self.cases) if own is case)

    def key(self, case: Case) -> FrozenKey:
        return self.keys[self.index(case)]


class VisibleTest(NamedTuple):
    """A test with no groups is one that only Gradescope can run."""

    number: str
    title: str
    points: float
    function: str
    aspect: str
    groups: list[Group]

    def cases(self) -> list[tuple[Group, Case]]:
        return [(group, case) for group in self.groups for case in group.cases]

    def case(self, place: int) -> tuple[Group, Case]:
        """Places count from 1."""
        cases = self.cases()
        if not 1 <= place <= len(cases):
            raise KitError(
                f"test {self.number} has {count(len(cases), 'case')}, so no case {place}"
            )
        return cases[place - 1]

    def place_of(self, case: Case) -> int:
        return [own is case for _, own in self.cases()].index(True) + 1


class Rule(NamedTuple):
    """What part marks need to know of a test."""

    is_corner: bool
    is_by_cases: bool
    # How many groups are checked at a time. After a failure, the later ones are not run.
    calls: list[int]


@dataclass
class Kit:
    folder: Path
    assignment: str
    title: str
    requires: list[str]
    limits: Limits
    unrevealed_points: float
    tests: list[VisibleTest]
    mistakes: dict[str, Mistake]
    # By test number. Empty where a failed test earns nothing.
    part_marks: dict[str, Rule] = field(default_factory=dict)
    # The version that Gradescope runs.
    python: str = "3.10"
    # For an assignment that is written to another interface.
    bridge: Bridge | None = None
    not_mistakes: list[str] = field(default_factory=list)

    @property
    def solutions(self) -> list[Path]:
        names = self.bridge.files if self.bridge else [f"{self.assignment}.py"]
        return [self.folder / name for name in names]

    @property
    def solution(self) -> Path:
        return self.solutions[0]

    def require_solution(self) -> None:
        for path in self.solutions:
            if not path.is_file():
                raise KitError(f"{path.name} is missing; it belongs beside check.py")


def load_kit(folder: Path) -> Kit:
    path = folder / PLACE if (folder / PLACE).is_file() else folder / FILENAME
    try:
        data = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise KitError(f"{FILENAME} is missing or damaged; unzip the kit again") from error
    if data["format"] != FORMAT:
        raise KitError(f"{FILENAME} belongs to another version of the kit; unzip the kit again")
    groups = [
        Group(
            find(group["check"])(**plain.decode(group["fields"])),
            plain.decode(group["cases"]),
            [FrozenKey(answers) for answers in group["keys"]],
            plain.decode(group["probes"]),
            [Model(*model) for model in group["models"]],
        )
        for group in data["groups"]
    ]
    return Kit(
        folder,
        data["assignment"],
        data["title"],
        data["requires"],
        Limits(**data["limits"]),
        data["unrevealed_points"],
        [
            VisibleTest(**{**test, "groups": [groups[index] for index in test["groups"]]})
            for test in data["tests"]
        ],
        {mistake[0]: Mistake(*mistake) for mistake in data["mistakes"]},
        {number: Rule(*rule) for number, rule in data.get("part_marks", {}).items()},
        data.get("python", Kit.python),
        read_bridge(folder),
        data.get("not_mistakes", []),
    )
