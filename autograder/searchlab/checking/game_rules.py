"""Checks a game that the student wrote, by playing through it and comparing with its rules."""

from __future__ import annotations

from typing import Any, Protocol

from searchlab.checking.base import ANSWER, Check, Finding, Findings
from searchlab.checking.examples import same
from searchlab.checking.game_walk import RulesCase
from searchlab.harness.runs import Call, Run, Runner
from searchlab.text import show


class ModelKey(Protocol):
    def facts(self) -> list[list[Any]]:
        """What `survey` finds in a correct game."""


def _tell(question: str, answer: Any) -> str:
    in_words = question.startswith(("succ", "state"))
    return f"{question} {answer}" if in_words else f"{question} is {show(answer)}"


class GameModelCheck(Check):

    def run(self, student: Runner, case: RulesCase) -> Run:
        return student.run(Call(self.function, case, f"{__package__}.game_walk:survey"))

    def compare(self, case: RulesCase, run: Run, key: ModelKey) -> Findings:
        found = run.value if isinstance(run.value, list) else []
        for index, (moves, question, expected) in enumerate(key.facts()):
            fact = found[index] if index < len(found) else None
            got = fact[2] if isinstance(fact, list) and len(fact) == 3 else None
            if not same(got, expected):
                place = f"after the moves {show(moves)}" if moves else "at the start"
                problem = f"`{self.function}` breaks the rules of the game {place}."
                return {ANSWER: Finding(problem, _tell(question, expected), _tell(question, got))}
        return {}

    def draw(self, case: RulesCase, run: Run, key: ModelKey) -> str:
        return f"game = {self.function}({', '.join(map(show, case['arguments']))})"
