"""Checks a search on a position of a real game. It runs in the worker, and is not traced."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Protocol

from searchlab import games
from searchlab.checks.base import ANSWER, Case, Check, Findings, close
from searchlab.checks.decisions import compare_decision
from searchlab.harness.drivers import Ask
from searchlab.harness.runs import Call, Run, Runner
from searchlab.protocols import State
from searchlab.text import figure


class PositionKey(Protocol):
    def value(self) -> float: ...

    def moves(self) -> dict[Any, float]:
        """The value of each legal move."""


def set_up(case: Case) -> tuple[Any, State]:
    game = getattr(games, case["game"])()
    return game, game.parse(case["position"])


def drive(search: Any, case: Case, ask: Ask) -> Any:
    return search(*set_up(case))


@dataclass(frozen=True)
class PositionCheck(Check):
    """A case is `{"game": "TicTacToe", "position": "X.O/.O./..X"}`."""

    def run(self, student: Runner, case: Case) -> Run:
        return student.run(Call(self.function, case, f"{__name__}:drive"))

    def compare(self, case: Case, run: Run, key: PositionKey) -> Findings:
        finding = compare_decision(self.function, run.value, key.value(), key.moves())
        return {ANSWER: finding._replace(step=0)} if finding else {}

    def draw(self, case: Case, run: Run, key: PositionKey) -> str:
        game, state = set_up(case)
        turn = "the game is over" if game.is_end(state) else f"{game.player(state)} to move"
        lines = [f"{case['game']}().parse({case['position']!r}), {turn}:", ""]
        lines += [f"  {row}" for row in str(state).split("\n")] + [""]
        chosen = run.value[1:] if isinstance(run.value, (tuple, list)) else ()
        for move, worth in key.moves().items():
            marks = ["best"] * close(worth, key.value()) + ["yours"] * (move in chosen)
            lines.append(f"  move {move}: {figure(worth):>3}  {', '.join(marks)}".rstrip())
        return "\n".join(lines).rstrip()
