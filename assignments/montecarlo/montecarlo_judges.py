"""The staff's half of each check: smaller cases, and the solutions of Connect Four positions."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from connect_four_solver import GAME, outcomes
from montecarlo_checks.cases import PlayerCase, PlayoutCase, ScoreCase, SearchCase, position
from montecarlo_checks.player_check import PlayerCheck
from montecarlo_checks.playout_check import PlayoutCheck
from montecarlo_checks.score_check import ScoreCheck
from montecarlo_checks.search_check import UctCheck

from branchmark.suite import Judge

# With fewer discs on the board, solving takes too long, and any legal column will do.
_SOLVED_FROM = 28


def _fewer(case: Any, name: str, least: int) -> Iterator[Any]:
    for fewer in sorted({least, case[name] // 2, case[name] * 3 // 4, case[name] - 1}):
        if least <= fewer < case[name]:
            yield {**case, name: fewer}


def _plainer_games(case: Any) -> Iterator[Any]:
    game = case["game"]
    if case["root"]:
        return  # Another game might not have this state.
    for quirk in ("uneven", "twice", "coarse", "numbered", "first"):
        if quirk in game:
            yield {**case, "game": {name: game[name] for name in game if name != quirk}}
    for name in ("moves", "plies"):
        yield from ({**case, "game": smaller} for smaller in _fewer(game, name, 2))


class PlayoutJudge(Judge):
    id = "PlayoutJudge"
    checked_by = PlayoutCheck

    def smaller(self, case: PlayoutCase) -> Iterator[PlayoutCase]:
        yield from _fewer(case, "calls", 1)
        yield from _plainer_games(case)


class Ucb1Judge(Judge):
    id = "Ucb1Judge"
    checked_by = ScoreCheck

    def smaller(self, case: ScoreCase) -> Iterator[ScoreCase]:
        total, visits, parent_visits, exploration = case["arguments"]
        if visits > 2:
            yield ScoreCase(arguments=[1.0 if total > 0 else -1.0, 2, 5, exploration])


class UctJudge(Judge):
    id = "UctJudge"
    checked_by = UctCheck

    def smaller(self, case: SearchCase) -> Iterator[SearchCase]:
        # With one iteration, a search that spends the first on its root has no move to return.
        yield from _fewer(case, "iterations", 2)
        yield from _plainer_games(case)


class _Solution:
    def __init__(self, moves: str) -> None:
        legal = GAME.actions(GAME.parse(moves))
        self._outcomes = (
            outcomes(moves) if len(moves) >= _SOLVED_FROM else dict.fromkeys(legal, 0.0)
        )

    def best(self) -> list[int]:
        top = max(self._outcomes.values())
        return [column for column, outcome in self._outcomes.items() if outcome == top]

    def stake(self) -> str:
        return "a win" if max(self._outcomes.values()) > 0 else "a draw"


class PlayerJudge(Judge):
    id = "ConnectFourPlayerJudge"
    checked_by = PlayerCheck
    form = "board"

    def key(self, case: PlayerCase) -> _Solution:
        return _Solution(case["moves"])

    def read_case(self, text: str, model: PlayerCase) -> PlayerCase:
        moves = "".join(text.split())
        if not moves.isdecimal() or GAME.is_end(GAME.parse(moves)):
            raise ValueError("give the columns of an unfinished game in order, such as 4453")
        return position(moves, model["playouts"], model["rng"])
