"""Checks a game that the student wrote on one line of play, whose course is known beforehand."""

from __future__ import annotations

from collections.abc import Sequence
from functools import reduce
from typing import Any

from searchlab.checking.drills import Trial, planted
from searchlab.checking.game_rules import GameModelCheck
from searchlab.checking.snippets import game_rules
from searchlab.harness.drivers import Ask
from searchlab.harness.runs import Call, Run, Runner
from searchlab.protocols import MAX, MIN, Action


def drive(game_class: Any, case: Any, ask: Ask) -> list[list[Any]]:
    """`[moves, question, answer]`, as `survey` gives them, for the questions of the case."""
    game, facts = game_class(*case["arguments"]), []
    for moves, method, *action in case["questions"]:
        state = reduce(game.succ, moves, game.start())
        hash(state)
        facts.append([moves, method, _answer(game, method, state, action)])
    return facts


def _answer(game: Any, method: str, state: Any, action: list[Action]) -> Any:
    if not action:
        answer = getattr(game, method)(state)
        return list(answer) if method == "actions" else answer
    try:
        game.succ(state, *action)
    except ValueError:
        return "raises ValueError"
    return "returns a state"


class PlayoutCheck(GameModelCheck):
    snippet = game_rules

    def run(self, student: Runner, case: Any) -> Run:
        return student.run(Call(self.function, case, f"{__name__}:drive"))


def playout(
    function: str,
    arguments: list[Any],
    moves: Sequence[Action],
    refused: Sequence[Sequence[Action]],
    utility: float | None,
) -> Trial:
    """The players take turns, MAX first. `refused` lists illegal moves for each state on the way.

    With a `utility`, the last move ends the game.
    """
    asked: list[tuple[list[Any], Any]] = []
    for ply, illegal in enumerate(refused):
        played, is_over = list(moves[:ply]), ply == len(moves) and utility is not None
        asked.append(([played, "is_end"], is_over))
        if is_over:
            asked += [([played, "actions"], []), ([played, "utility"], utility)]
        else:
            asked.append(([played, "player"], MIN if ply % 2 else MAX))
        asked += [([played, "succ", move], "raises ValueError") for move in illegal]
        asked += [([played, "succ", move], "returns a state") for move in moves[ply : ply + 1]]
    facts = [
        [played, f"{method}({', '.join(['state', *map(repr, action)])})", answer]
        for (played, method, *action), answer in asked
    ]
    case = {"arguments": arguments, "questions": [question for question, _ in asked]}
    return Trial(PlayoutCheck(function), case, planted(facts=facts))
