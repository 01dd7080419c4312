"""What a topic brings to the lab: playgrounds and games, each with a script for the page."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple, TypeVar, cast

from searchlab.checking.base import Case, Check
from searchlab.checking.feedback import explain_fault
from searchlab.harness.runs import Cause, Run, Runner
from searchlab.kit.frozen import Kit
from searchlab.text import printable

Checked = TypeVar("Checked", bound=Check)


class Activity(ABC):
    """It is offered when the assignment sets one of its `functions`."""

    tab: ClassVar[str]
    title: str
    about: str = ""
    functions: Sequence[str] = ()
    # The entry of the page's PLAYGROUNDS or GAMES that shows it.
    script: ClassVar[str]
    # Scripts and style sheets for the page. They lie beside the module that lists them.
    files: ClassVar[tuple[str, ...]] = ()

    def __init__(self, kit: Kit) -> None:
        self.kit = kit

    def checked_by(self, kind: Callable[..., Checked]) -> dict[str, tuple[Checked, Case]]:
        """The functions that have a check of this kind, each with one such check and case."""
        found: dict[str, tuple[Checked, Case]] = {}
        for test in self.kit.tests:
            for group, case in test.cases():
                if isinstance(check := group.check, cast(Any, kind)):
                    found.setdefault(test.function, (cast(Checked, check), case))
        return found

    def settings(self) -> Any:
        """What its script starts from, as JSON data."""
        return {}

    @abstractmethod
    def answer(self, student: Runner, request: Any) -> dict[str, Any]:
        """Replies to its script. A ValueError tells the student what is wrong with the request."""


class Game(Activity):
    """Has a script of its own. A `Duel` in a play.py needs none."""

    tab = "play"


class Trial(NamedTuple):
    """One function's run on a problem that the student made."""

    run: Run
    # What came of it, in a sentence. A fault of the run is shown in its place.
    summary: str = ""
    # Whether the run itself shows that the answer is wrong.
    flawed: bool = False
    figures: Mapping[str, str] = {}
    # A caption for each step that can be played.
    steps: Sequence[str] = ()
    # For the playground's script. The script "text" takes a picture for each step, from step 0.
    drawing: Any = None
    # Lines that make the same call.
    python: str = ""


class Playground(Activity):
    """Runs one of `functions`, or two side by side, again after each edit and each save."""

    tab = "playground"
    script = "text"
    # For the script "text": the problem that its box holds at first.
    example: str = ""

    def settings(self) -> Any:
        return {"example": self.example}

    @abstractmethod
    def run(self, student: Runner, function: str, problem: Any) -> Trial:
        """Raises ValueError if the problem cannot be set."""

    def answer(self, student: Runner, request: Any) -> dict[str, Any]:
        function = request["function"]
        if function not in self.functions:
            raise ValueError(f"{self.title} is not for {function}")
        trial = self.run(student, function, request["problem"])
        if trial.run.fault and not trial.run.steps:
            trial = Trial(trial.run, python=trial.python)
        described = trial._asdict()
        del described["run"]
        return described | {"summary": printable(trial.summary)} | mishaps(function, trial.run)


def mishaps(function: str, run: Run) -> dict[str, str]:
    """The run's `fault`, or '', and what it `printed`."""
    fault = explain_fault(function, run.fault) if run.fault else ""
    if run.fault and run.fault.cause is Cause.NODES:
        # Some right algorithms do need more, on a problem that no test would give them.
        fault = (
            f"The lab stopped `{function}` after {len(run.steps) - 1:,} steps."
            " Either it cannot end, or this problem is too large for its algorithm."
        )
    return {"fault": fault, "printed": printable(run.printed)}


def within(value: Any, least: float, most: float, name: str) -> Any:
    """`value`, if it is a number in this range."""
    if type(value) not in (int, float) or not least <= value <= most:
        raise ValueError(f"{name} must be a number from {least:,} to {most:,}")
    return value
