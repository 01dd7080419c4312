"""What the checks that watch a LetterGame have in common."""

from __future__ import annotations

from typing import Any, ClassVar

from montecarlo_checks.cases import LetterCase, game_of, label, spelt
from montecarlo_checks.catalogue import CATALOGUE
from montecarlo_checks.drivers import CALL, MOVE, RESULT
from searchlab.checking.base import Check
from searchlab.harness.runs import Call, Run, Runner, Step
from searchlab.text import figure

# What a case earns when the technique is there, with one part of it wrong.
SLIP_CREDIT = 0.6


class LetterCheck(Check):
    has_models = False
    catalogue = CATALOGUE
    driver: ClassVar[str]

    def run(self, student: Runner, case: LetterCase) -> Run:
        game = game_of(case)

        def admit(kind: str, name: Any) -> None:
            if kind not in (MOVE, RESULT, CALL) or type(name) is not str:
                raise ValueError("that is no step of this game")
            if game.spot(name).letters and kind == RESULT:
                raise ValueError("that game is not over")

        run = student.run(Call(self.function, case, self.driver), admit)
        # A wrong choice shows only when its playout ends, on a line that is not to blame.
        run.steps = [Step(kind, name) for kind, name, _ in run.steps]
        return run

    def describe(self, case: LetterCase, step: Step) -> str:
        name = step.subject
        if step.kind == RESULT:
            return f"result {figure(game_of(case).worth(name))} at {label(name)}"
        return f"move to {label(name)}" if step.kind == MOVE else "the next call"


def setting(case: LetterCase) -> str:
    spot = game_of(case).spot(case["root"])
    turn = f"{spot.player} is to move" if spot.letters else "the game is over"
    return f"{spelt(case['game'])}, from {label(case['root'])}, where {turn}."


def set_up_lines(case: LetterCase) -> list[str]:
    state = f"game.parse({case['root']!r})" if case["root"] else "game.start()"
    return [f"game = {spelt(case['game'])}", f"state = {state}"]


SET_UP_IMPORTS = ("from letter_game import LetterGame", "from random import Random")
