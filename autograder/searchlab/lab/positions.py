"""A playground for any board game: set up a position, and see what a function makes of it."""

from __future__ import annotations

from abc import abstractmethod
from typing import Any, ClassVar

from searchlab.harness.drivers import Ask, find
from searchlab.harness.runs import Call, Runner
from searchlab.kit.duel import Duel
from searchlab.kit.own_code import CodeFailed, OwnCode
from searchlab.lab.activities import Playground, Trial, within
from searchlab.lab.boards import board_for
from searchlab.lab.duels import MOVE_SECONDS
from searchlab.lab.minds import Mind
from searchlab.lab.referee import LoadedCode, Referee, label
from searchlab.protocols import State


class PositionPlayground(Playground):
    """A problem is a `position` for the game's `parse`, the `moves` after it, and a `depth`."""

    script = "position"
    about = "Move for both sides to set up a position. Each square shows what its move is worth."
    sides: ClassVar[tuple[str, str]] = ("X", "O")
    # Positions to start from, by name. The first is shown at first.
    examples: ClassVar[dict[str, str]] = {"The start": ""}
    # With 0, no depth is asked for.
    most_depth: ClassVar[int] = 0
    # The functions that rate a state. The others search.
    evaluations: ClassVar[tuple[str, ...]] = ()
    # The searches that may rightly choose no move.
    may_stop: ClassVar[tuple[str, ...]] = ()

    @staticmethod
    @abstractmethod
    def game() -> Any: ...

    @classmethod
    @abstractmethod
    def mind(cls, name: str, own: OwnCode, depth: int) -> Mind:
        """Runs beside the student's code."""

    def settings(self) -> Any:
        return {"examples": self.examples, "most_depth": self.most_depth}

    @classmethod
    def referee(cls, problem: Any, mind: Any = None) -> Referee:
        game, text = cls.game(), problem["position"].strip()
        start: State = game.parse(text) if text else game.start()
        return Referee(Duel(game, mind, "", cls.sides), board_for(game), start, problem["moves"])

    def answer(self, student: Runner, request: Any) -> dict[str, Any]:
        if "function" in request:
            return super().answer(student, request)
        return self.referee(request["problem"]).look()

    def run(self, student: Runner, function: str, problem: Any) -> Trial:
        self.referee(problem)  # A position that is wrong must not look like a fault of their code.
        if self.most_depth:
            within(problem["depth"], 1, self.most_depth, "The depth")
        kind = f"{type(self).__module__}:{type(self).__name__}"
        payload = [kind, self.kit.assignment, function, problem]
        factor = max(1, MOVE_SECONDS / self.kit.limits.call_seconds)
        run = student.run(Call(function, payload, f"{__name__}:drive", factor))
        return Trial(run, **run.value or {})


def drive(function: Any, payload: list[Any], ask: Ask) -> dict[str, Any]:
    kind, (_, module, name, problem) = find(payload[0]), payload
    try:
        mind = kind.mind(name, LoadedCode(module), int(problem["depth"]))
        referee = kind.referee(problem, mind)
        if not referee.moves():
            return {"summary": "The game is over. Take a move back to see what your code thinks."}
        if name in kind.evaluations:
            summary = f"It rates this position {label(mind.worth(referee.state))}."
            return {"summary": summary, "drawing": referee.rate()}
        choice = referee.choose(may_stop=name in kind.may_stop)
        figures = {"Value": choice["value"], "Positions": f"{choice['positions'] or 0:,}"}
        figures = figures if choice["positions"] is not None else {}
        return {
            "summary": f"It plays {choice['move']}." if choice["move"] else "It makes no move.",
            "figures": figures | {"Time": choice["time"]},
            "drawing": referee.rate() | {"move": choice["move"]},
        }
    except CodeFailed as error:
        return {"summary": str(error), "flawed": True}
