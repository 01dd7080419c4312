"""What a topic provides, so that its functions can be asked about. `Backticks` mark code."""

from __future__ import annotations

import random
import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from branchmark.judging.base import Judge
from branchmark.worksheets import Figure
from searchlab.checking.base import Case
from searchlab.checking.examples import ExampleCheck
from searchlab.harness.runs import Run, Step
from searchlab.text import figure, show

_LONG_FLOAT = re.compile(r"\d+\.\d{9,}(?!\w)")


def spelt(value: Any) -> str:
    """A value as code, without the noise of rounding."""
    text = _LONG_FLOAT.sub(lambda found: figure(round(float(found[0]), 6)), show(value))
    return f"`{text.replace('`', chr(39))}`"


class Question(NamedTuple):
    prompt: str
    answer: str
    # A line of code that the prompt ends with.
    code: str = ""


class Graded(NamedTuple):
    """One of the assignment's functions: a judge of it, and that judge's visible cases."""

    judge: Judge
    cases: Sequence[Case]


class Subject(ABC):
    """A module named `oral*` lists its subjects in `SUBJECTS`."""

    result_prompt = "What does your code return?"

    @abstractmethod
    def rank(self, graded: Graded) -> int:
        """0 if this subject does not suit the function. The highest is asked about first."""

    @abstractmethod
    def make(self, graded: Graded, rng: random.Random) -> Case:
        """A case for the judge, small enough to follow by hand."""

    @abstractmethod
    def setting(self, graded: Graded, case: Case) -> str:
        """All that a student must know of the case, beside its figure."""

    def figure(self, case: Case, run: Run | None = None) -> Figure | None:
        """At most 410 pixels wide. The key passes the run, which may have a fault."""
        return None

    def course(self, graded: Graded, case: Case, run: Run) -> Question | None:
        """About the steps of a run, which may have a fault."""
        return None

    def result(self, case: Case, run: Run) -> str:
        return spelt(run.value)

    def moment(self, case: Case, step: Step) -> str:
        """Such as 'expands B', if the variables at this step are worth asking for."""
        return ""

    def tidy(self, text: str) -> str:
        """A variable's value, with states called as the figure calls them."""
        return text


class Examples(Subject):
    """Any function of plain arguments, on one of its visible cases."""

    def rank(self, graded: Graded) -> int:
        return int(isinstance(graded.judge.check, ExampleCheck) and bool(graded.cases))

    def make(self, graded: Graded, rng: random.Random) -> Case:
        return rng.choice(graded.cases)

    def setting(self, graded: Graded, case: Case) -> str:
        arguments = ", ".join(map(repr, case["arguments"]))
        return f"Your code is called as `{graded.judge.function}({arguments})`."
