"""Judges whose key is the staff's own version of what the student writes."""

from __future__ import annotations

import copy
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from types import SimpleNamespace
from typing import Any

from branchmark.judges.base import Judge, Question
from searchlab.checks.base import Case
from searchlab.checks.examples import ExampleCheck
from searchlab.checks.models import GameModelCheck, survey


def example(*arguments: Any) -> Case:
    """A case for an `ExampleJudge`."""
    return {"arguments": list(arguments)}


@dataclass(frozen=True)
class ExampleJudge(Judge):
    """The function must return what `solve` returns for the same plain arguments."""

    solve: Callable[..., Any]

    @property
    def check(self) -> ExampleCheck:
        return ExampleCheck(self.function)

    def key(self, case: Case) -> Any:
        arguments = copy.deepcopy(case["arguments"])
        return SimpleNamespace(expected=cache(lambda: self.solve(*arguments)))

    def questions(self, case: Case) -> Iterable[Question]:
        return [("expected", ())]


@dataclass(frozen=True)
class GameModelJudge(Judge):
    """The class must follow the same rules as `model`, with states of any form."""

    model: Callable[..., Any]

    @property
    def check(self) -> GameModelCheck:
        return GameModelCheck(self.function)

    def key(self, case: Case) -> Any:
        return SimpleNamespace(facts=cache(lambda: survey(self.model, case)))

    def questions(self, case: Case) -> Iterable[Question]:
        return [("facts", ())]
