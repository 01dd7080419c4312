"""Matches of Connect Four in which the grader searches, and the student only evaluates."""

from __future__ import annotations

import random
from collections.abc import Callable

from branchmark.judging.base import Judge
from branchmark.topics.evaluation.judges import batch
from searchlab import MAX, MIN, Player
from searchlab.checking.base import ANSWER, UNNAMED, Check, Finding, Findings, is_number
from searchlab.games.connect_four import ConnectFour, ConnectFourBoard
from searchlab.harness.runs import Run, Runner, Step
from searchlab.text import figure, show
from searchlab.topics.evaluation.cases import MatchCase
from searchlab.topics.evaluation.check import BoundCheck
from searchlab.topics.evaluation.drawing import draw_position

_GAME = ConnectFour()
_OPENING_PLIES = 4

# How much each opponent likes a column, among those that the search leaves.
OPPONENTS: dict[str, Callable[[int], float]] = {
    "random": lambda column: 0,
    "central": lambda column: -abs(column - 4),
}


def match(opponent: str, games: int, needed: float) -> MatchCase:
    """A case for a `MatchJudge`."""
    return {"opponent": opponent, "games": games, "needed": needed}


def _sound_moves(state: ConnectFourBoard) -> dict[int, ConnectFourBoard]:
    """A search of two plies: a move that ends the game, or else those that do not lose at once."""
    children = {column: _GAME.succ(state, column) for column in _GAME.actions(state)}
    for column, child in children.items():
        if child.over:
            return {column: child}

    def loses(child: ConnectFourBoard) -> bool:
        replies = (_GAME.succ(child, column) for column in _GAME.actions(child))
        return any(reply.over and _GAME.utility(reply) for reply in replies)

    return {column: child for column, child in children.items() if not loses(child)} or children


class _Bout:
    """One game. Two bouts share each opening, with the student on either side."""

    def __init__(self, number: int, opponent: str) -> None:
        self.side: Player = MIN if number % 2 else MAX
        self._likes = OPPONENTS[opponent]
        self._random = random.Random(f"{opponent}/{number // 2}")
        self.columns = "".join(self._random.choices("1234567", k=_OPENING_PLIES))
        self._state = _GAME.parse(self.columns)
        self.choices: dict[int, ConnectFourBoard] = {}

    def advance(self) -> bool:
        """Plays on until the student has a choice to make. False when the game is over."""
        while not self._state.over:
            self.choices = _sound_moves(self._state)
            if self._state.turn == self.side and len(self.choices) > 1:
                return True
            self.play(list(map(self._likes, self.choices)))
        return False

    def play(self, merits: list[float]) -> None:
        best = [column for column, merit in zip(self.choices, merits) if merit == max(merits)]
        column = self._random.choice(best)
        self._state, self.columns = self.choices[column], f"{self.columns}{column}"

    def points(self) -> float:
        return (1 + _GAME.utility(self._state) * (1 if self.side == MAX else -1)) / 2


class MatchCheck(Check):
    """All the games advance together, so that one call evaluates a move of each.

    A run's value is `{"games": [[points, side, columns], ...]}`, or names a `position` whose
    `value` was not a number.
    """

    def run(self, student: Runner, case: MatchCase) -> Run:
        evaluator = BoundCheck(self.function)
        bouts = playing = [_Bout(number, case["opponent"]) for number in range(case["games"])]
        while playing := [bout for bout in playing if bout.advance()]:
            positions = [f"{bout.columns}{column}" for bout in playing for column in bout.choices]
            asked = batch("ConnectFour", positions)
            run = evaluator.run(student, asked)
            if run.fault:
                return run
            values = evaluator.values(asked, run)
            for position, value in zip(positions, values):
                if not is_number(value):
                    return Run({"position": position, "value": value}, printed=run.printed)
            supply = iter(values)
            for bout in playing:
                bout.play([next(supply) * (1 if bout.side == MAX else -1) for _ in bout.choices])
        return Run({"games": [[bout.points(), bout.side, bout.columns] for bout in bouts]})

    def compare(self, case: MatchCase, run: Run, key: None) -> Findings:
        if "position" in run.value:
            problem, got = f"`{self.function}` must return a number.", show(run.value["value"])
            return {ANSWER: Finding(problem, "an int or a float", got, mistake=UNNAMED)}
        points = self.measure(case, run)["points"]
        if points >= case["needed"]:
            return {}
        problem = f"`{self.function}` did not score enough against the {case['opponent']} player."
        expected = f"at least {figure(case['needed'])} points from {case['games']} games"
        by_side = [sum(p for p, side, _ in run.value["games"] if side == s) for s in (MAX, MIN)]
        got = f"{figure(points)}: {figure(by_side[0])} as X and {figure(by_side[1])} as O"
        return {ANSWER: Finding(problem, expected, got, mistake=UNNAMED)}

    def credit(self, case: MatchCase, run: Run, key: None, aspect: str) -> float:
        """Choosing blindly among sound moves scores about half of what a tier asks."""
        if "position" in run.value:
            return 0.0
        return 2 * self.measure(case, run)["points"] / case["needed"] - 1

    def measure(self, case: MatchCase, run: Run) -> dict[str, float]:
        return {"points": sum(points for points, _, _ in run.value["games"])}

    def draw(self, case: MatchCase, run: Run, key: None) -> str:
        if run.fault or "position" in run.value:
            shown = [step.subject for step in run.steps] if run.fault else [run.value["position"]]
            return "".join(draw_position("ConnectFour", position) for position in shown)
        _, side, columns = min(run.value["games"], key=lambda game: (game[0], len(game[2])))
        title = f"The worst game, as {'X' if side == MAX else 'O'}, went {columns}:"
        return title + "\n" + draw_position("ConnectFour", columns).partition("\n")[2]

    def describe(self, case: MatchCase, step: Step) -> str:
        return f"evaluate the position after {step.subject}"


class MatchJudge(Judge):
    id = "MatchJudge"
    checked_by = MatchCheck
