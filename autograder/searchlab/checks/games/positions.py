"""Checks a search on a position of a real game. It runs in the worker, and is not traced."""

from __future__ import annotations

import zlib
from dataclasses import dataclass
from typing import Any, Protocol

from searchlab import games
from searchlab.checks.base import ANSWER, Case, Check, Findings, close
from searchlab.checks.games.decisions import compare_decision
from searchlab.harness.drivers import Ask
from searchlab.harness.runs import Call, Run, Runner
from searchlab.protocols import State
from searchlab.text import count, figure


class PositionKey(Protocol):
    def value(self) -> float: ...

    def moves(self) -> dict[Any, float]:
        """The value of each legal move."""


def set_up(case: Case) -> tuple[Any, State]:
    game = getattr(games, case["game"])()
    return game, game.parse(case["position"])


def arbitrary_estimate(state: State) -> float:
    """A number between -1 and 1 that depends on the board alone. It knows nothing of the game."""
    return (zlib.crc32(str(state).encode()) % 199 - 99) / 100


def drive(search: Any, case: Case, ask: Ask) -> Any:
    limit = (case["depth"], arbitrary_estimate) if "depth" in case else ()
    return search(*set_up(case), *limit, *case.get("bounds", ()))


@dataclass(frozen=True)
class PositionCheck(Check):
    """A case is `{"game": "TicTacToe", "position": "X.O/.O./..X"}`.

    It may hold a `depth`, `bounds` or `random_opponent`, as a tree's case does.
    """

    def run(self, student: Runner, case: Case) -> Run:
        # A table that outlives its call must not carry one case's depths into the next.
        return student.run(Call(self.function, case, f"{__name__}:drive", fresh="depth" in case))

    def compare(self, case: Case, run: Run, key: PositionKey) -> Findings:
        finding = compare_decision(self.function, run.value, key.value(), key.moves())
        return {ANSWER: finding._replace(step=0)} if finding else {}

    def draw(self, case: Case, run: Run, key: PositionKey) -> str:
        game, state = set_up(case)
        turn = "the game is over" if game.is_end(state) else f"{game.player(state)} to move"
        lines = [f"{case['game']}().parse({case['position']!r}), {turn}:", ""]
        if "depth" in case:
            plies = count(case["depth"], "ply", "plies")
            lines[1:1] = [f"Searched {plies} ahead, with {__name__}.arbitrary_estimate."]
        lines += [f"  {row}" for row in str(state).split("\n")] + [""]
        chosen = run.value[1:] if isinstance(run.value, (tuple, list)) else ()
        width = max([3, *(len(figure(worth)) for worth in key.moves().values())])
        for move, worth in key.moves().items():
            marks = ["best"] * close(worth, key.value()) + ["yours"] * (move in chosen)
            lines.append(f"  move {move}: {figure(worth):>{width}}  {', '.join(marks)}".rstrip())
        return "\n".join(lines).rstrip()
