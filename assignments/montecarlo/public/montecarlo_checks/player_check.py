"""Checks a Connect Four move against a solved position, and its cost against the budget."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from montecarlo_checks.cases import PlayerCase, position
from montecarlo_checks.catalogue import CATALOGUE
from searchlab import MAX
from searchlab.checking.base import ANSWER, EFFICIENCY, Check, Finding, Findings, Technique
from searchlab.checking.naming import Evidence
from searchlab.checking.snippets import Snippet
from searchlab.checking.tally import Failure
from searchlab.games.connect_four import ConnectFour
from searchlab.harness.runs import Call, Run, Runner
from searchlab.text import count, listing, show

GAME = ConnectFour()
# A player may also score games outside its playouts, to see whether a move wins at once.
ALLOWANCE = 2
# Looking at each move and each reply takes no more moves than this.
_TWO_PLIES = 2 * (7 + 7 * 7)
_TELLING_BUDGET = 400


class Choice(NamedTuple):
    column: Any = None
    seed: int = 0
    moves_made: int = 0
    games_scored: int = 0
    is_flat: bool = False


def choice_in(run: Run) -> Choice:
    told = run.value if type(run.value) is list else []
    return Choice(*told) if [type(part) for part in told[1:]] == [int, int, int, bool] else Choice()


@dataclass(frozen=True)
class PlayerCheck(Check):
    """A key's `best()` lists the columns that keep the best result that is to be had."""

    has_models = False
    catalogue = CATALOGUE
    sample = 8

    def run(self, student: Runner, case: PlayerCase) -> Run:
        return student.run(Call(self.function, case, "montecarlo_checks.drivers:choose_column", 6))

    def compare(self, case: PlayerCase, run: Run, key: Any) -> Findings:
        choice, legal = choice_in(run), GAME.actions(GAME.parse(case["moves"]))
        if type(choice.column) is not int or choice.column not in legal:
            problem = f"`{self.function}` did not return a legal column."
            return {ANSWER: Finding(problem, _either(legal), show(choice.column))}
        if not choice.moves_made and len(legal) > 1:
            problem = f"`{self.function}` chose a column without trying a move in its `game`."
            return {ANSWER: Finding(problem, mistake="no_playouts")}
        if choice.column not in key.best():
            problem = f"`{self.function}` played a column that throws away {key.stake()}."
            return {ANSWER: Finding(problem, _either(key.best()), str(choice.column))}
        if choice.games_scored > ALLOWANCE * case["playouts"]:
            finding = Finding(
                f"`{self.function}` went far over its budget.",
                f"at most {count(case['playouts'], 'playout')}",
                f"{count(choice.games_scored, 'different finished game')} scored",
                mistake="budget_exceeded",
            )
            return {EFFICIENCY: finding}
        return {}

    def draw(self, case: PlayerCase, run: Run, key: Any) -> str:
        state = GAME.parse(case["moves"])
        mover = "X (MAX)" if GAME.player(state) == MAX else "O (MIN)"
        return f"{state}\n\n{mover} is to move, with {count(case['playouts'], 'playout')}."

    def behaviour(self, case: PlayerCase, run: Run) -> Any:
        return choice_in(run).column

    def gist(self, case: PlayerCase, run: Run) -> str:
        return repr(choice_in(run)._replace(seed=0))

    def credit(self, case: PlayerCase, run: Run, key: Any, aspect: str) -> float:
        return case["playouts"] / choice_in(run).games_scored if aspect == EFFICIENCY else 0.0

    def technique(self, case: PlayerCase, run: Run, key: Any, found: Findings) -> Technique | None:
        choice = choice_in(run)
        if not choice.moves_made:
            return Technique.GUESSED
        if choice.is_flat:
            return Technique.ABSENT
        # Any player may stop at a win that it sees at once, and a small budget shows no tree.
        if case["playouts"] < _TELLING_BUDGET or (choice.moves_made <= 7 and not found):
            return None
        return Technique.SHOWN if choice.moves_made > _TWO_PLIES else Technique.ABSENT

    def name(self, evidence: Evidence) -> Iterable[str | None]:
        if evidence.finding.mistake or evidence.run.fault:
            return [evidence.finding.mistake]
        column = choice_in(evidence.run).column
        if type(column) in (tuple, list) and len(column) == 2:
            return ["pair_for_column"]
        opening = evidence.run_on(position("44", 200))
        if opening.fault or type(column) is not int:
            return []
        spent = choice_in(opening)
        if spent.moves_made <= _TWO_PLIES and not spent.games_scored:
            return ["no_playouts"]
        if 0 < spent.games_scored <= 200 // 4:
            return ["budget_unspent"]
        return [
            "plays_for_x" if self._wins_only_as_x(evidence) else None,
            "playouts_shared_evenly" if choice_in(evidence.run).is_flat else None,
        ]

    def _wins_only_as_x(self, evidence: Evidence) -> bool:
        def wins(moves: str, column: int) -> bool:
            return bool(choice_in(evidence.run_on(position(moves, 300))).column == column)

        as_x, as_o = [("212121", 2), ("646464", 6)], [("1717275", 7), ("1212327", 2)]
        is_o = len(evidence.case["moves"]) % 2 == 1
        return is_o and all(wins(*x) for x in as_x) and not any(wins(*o) for o in as_o)

    def snippet(self, failure: Failure, key: Any) -> Snippet:
        case = failure.case
        seed = choice_in(failure.run).seed or case["rng"]
        call = f"{self.function}(game, state, {case['playouts']}, Random({seed}))"
        lines = ["game = ConnectFour()", f"state = game.parse({case['moves']!r})", f"print({call})"]
        return Snippet(
            lines, ("from random import Random", "from searchlab.games import ConnectFour")
        )


def _either(columns: Iterable[int]) -> str:
    return listing([str(column) for column in columns], "or")
