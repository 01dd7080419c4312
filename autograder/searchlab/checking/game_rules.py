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

    def credit(self, case: RulesCase, run: Run, key: ModelKey, aspect: str) -> float:
        """The share of the game's methods that keep the rules wherever both games can go."""
        found = run.value if isinstance(run.value, list) else []
        answers = {repr(f[:2]): f[2] for f in found if isinstance(f, list) and len(f) == 3}
        asked, broken = set[str](), set[str]()
        for moves, question, expected in key.facts():
            method = "succ" if question.startswith("state") else question.partition("(")[0]
            asked.add(method)
            if (place := repr([moves, question])) in answers and not same(answers[place], expected):
                broken.add(method)
        # A method that is never reached, or never has more than the start to go on, earns nothing.
        reached = {f[1].partition("(")[0] for f in key.facts() if f[0] and repr(f[:2]) in answers}
        kept = (reached | {"succ"}) & asked - broken if reached else set()
        return min(len(kept), len(asked) - 1) / len(asked) if len(kept) > 1 else 0.0

    def draw(self, case: RulesCase, run: Run, key: ModelKey) -> str:
        games = {"game": case["arguments"]} | (
            {"other": case["beside"]} if "beside" in case else {}
        )
        return "\n".join(
            f"{name} = {self.function}({', '.join(map(show, arguments))})"
            for name, arguments in games.items()
        )
