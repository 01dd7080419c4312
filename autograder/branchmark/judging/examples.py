"""Judges whose key is the staff's own version of what the student writes."""

from __future__ import annotations

import copy
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from types import SimpleNamespace
from typing import Any

from branchmark.judging.base import Judge
from searchlab.checking.examples import ExampleCase, ExampleCheck
from searchlab.checking.game_rules import GameModelCheck
from searchlab.checking.game_walk import RulesCase, survey


def example(*arguments: Any) -> ExampleCase:
    """A case for an `ExampleJudge`."""
    return {"arguments": list(arguments)}


@dataclass(frozen=True)
class ExampleJudge(Judge):
    """The function must return what `solve` returns for the same plain arguments."""

    id = "ExampleJudge"
    checked_by = ExampleCheck

    solve: Callable[..., Any]

    def key(self, case: ExampleCase) -> Any:
        arguments = copy.deepcopy(case["arguments"])
        return SimpleNamespace(expected=cache(lambda: self.solve(*arguments)))


@dataclass(frozen=True)
class GameModelJudge(Judge):
    """The class must follow the same rules as `model`, with states of any form."""

    id = "GameModelJudge"
    checked_by = GameModelCheck

    model: Callable[..., Any]

    def key(self, case: RulesCase) -> Any:
        return SimpleNamespace(facts=cache(lambda: survey(self.model, case)))
