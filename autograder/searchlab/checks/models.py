"""Checks a game that the student wrote, by playing through it and comparing with its rules."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Protocol

from searchlab.checks.base import ANSWER, Case, Check, Finding, Findings
from searchlab.checks.examples import same
from searchlab.harness.drivers import Ask
from searchlab.harness.runs import Call, Run, Runner
from searchlab.text import show

# Bounds the survey of a game whose moves multiply without end.
MAX_FACTS = 20_000


class ModelKey(Protocol):
    def facts(self) -> list[list[Any]]:
        """What `survey` finds in a correct game."""


def survey(game_class: Any, case: Case, ask: Ask | None = None) -> list[list[Any]]:
    """`[moves, question, answer]` for each state within `depth` moves, nearest first.

    Only the protocol is used, so a state can have any form.
    """
    game = game_class(*case["arguments"])
    facts: list[list[Any]] = []
    layer: list[tuple[list[Any], Any]] = [([], game.start())]
    for depth in range(case["depth"] + 1):
        following = []
        for moves, state in layer:
            hash(state)
            before = repr(state)
            over = bool(game.is_end(state))
            actions = sorted(game.actions(state), key=repr)
            facts.append([moves, "is_end(state)", over])
            facts.append([moves, "actions(state)", actions])
            if over:
                facts.append([moves, "utility(state)", game.utility(state)])
            else:
                facts.append([moves, "player(state)", game.player(state)])
            for action in case.get("illegal", []):
                if action not in actions:
                    facts.append([moves, f"succ(state, {action!r})", _try(game, state, action)])
            if depth < case["depth"] and not over and len(facts) < MAX_FACTS:
                following += [([*moves, action], game.succ(state, action)) for action in actions]
            facts.append([moves, "state, after succ(state, ...),", _kept(before == repr(state))])
        layer = following
    return facts


def _try(game: Any, state: Any, action: Any) -> str:
    try:
        game.succ(state, action)
    except ValueError:
        return "raises ValueError"
    return "returns a state"


def _kept(unchanged: bool) -> str:
    return "is unchanged" if unchanged else "has changed"


def _tell(question: str, answer: Any) -> str:
    in_words = question.startswith(("succ", "state"))
    return f"{question} {answer}" if in_words else f"{question} is {show(answer)}"


@dataclass(frozen=True)
class GameModelCheck(Check):
    """A case is `{"arguments": [5], "depth": 5}`, and may list `illegal` actions to try."""

    def run(self, student: Runner, case: Case) -> Run:
        return student.run(Call(self.function, case, f"{__name__}:survey"))

    def compare(self, case: Case, run: Run, key: ModelKey) -> Findings:
        found = run.value if isinstance(run.value, list) else []
        for index, (moves, question, expected) in enumerate(key.facts()):
            fact = found[index] if index < len(found) else None
            got = fact[2] if isinstance(fact, list) and len(fact) == 3 else None
            if not same(got, expected):
                place = f"after the moves {show(moves)}" if moves else "at the start"
                problem = f"`{self.function}` breaks the rules of the game {place}."
                return {ANSWER: Finding(problem, _tell(question, expected), _tell(question, got))}
        return {}

    def draw(self, case: Case, run: Run, key: ModelKey) -> str:
        return f"game = {self.function}({', '.join(map(show, case['arguments']))})"
