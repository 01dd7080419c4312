"""Runs beside the student's code, and reports each move that it makes and each result it reads."""

from __future__ import annotations

import itertools
from random import Random
from typing import Any

from letter_game import LetterGame, Place

from montecarlo_checks.cases import LetterCase, PlayerCase, PlayoutCase, SearchCase
from searchlab import Action
from searchlab.games.connect_four import ConnectFour, ConnectFourBoard
from searchlab.harness.drivers import Ask

MOVE, RESULT, CALL = "move", "result", "call"

_sittings = itertools.count(1)


def _watched(case: LetterCase, tell: Ask) -> LetterGame:
    class Watched(LetterGame):
        def succ(self, state: Place, action: Action) -> Place:
            after = super().succ(state, action)
            tell(MOVE, after.name, False)
            return after

        def utility(self, state: Place) -> float:
            value = super().utility(state)
            tell(RESULT, state.name, False)
            return value

    return Watched(**case["game"], sitting=next(_sittings))


def play_out(random_playout: Any, case: PlayoutCase, ask: Ask) -> list[Any]:
    game, returned = _watched(case, ask), list[Any]()
    for _ in range(1 + case["again"]):
        rng = Random(case["rng"])
        for _ in range(case["calls"]):
            if returned:
                ask(CALL, case["root"], False)
            returned.append(random_playout(game, game.parse(case["root"]), rng))
    return returned


def search(uct_search: Any, case: SearchCase, ask: Ask) -> Any:
    is_judged = False

    def tell(kind: str, name: Any, waits: bool = True) -> None:
        if is_judged:
            ask(kind, name, waits)

    def call(seed: int) -> Any:
        state = game.parse(case["root"])
        return uct_search(game, state, case["iterations"], Random(seed), case["exploration"])

    game = _watched(case, tell)
    if case["again"]:
        call(case["rng"] + 1)
    is_judged = True
    return call(case["rng"])


class _CountedConnectFour(ConnectFour):
    def __init__(self) -> None:
        super().__init__()
        self.moves_made = 0
        self.scored: set[ConnectFourBoard] = set()

    def succ(self, state: ConnectFourBoard, action: int) -> ConnectFourBoard:
        self.moves_made += 1
        return ConnectFour.succ(self, state, action)

    def utility(self, state: ConnectFourBoard) -> float:
        self.scored.add(state)
        return super().utility(state)


def choose_column(connect_four_move: Any, case: PlayerCase, ask: Ask) -> list[Any]:
    """The column that two of three calls agree on, so that one unlucky search decides nothing.

    With it come that call's seed, the moves that it made, and the finished games that it scored.
    """
    choices: list[list[Any]] = []
    for seed in range(case["rng"], case["rng"] + 3):
        game, state = _CountedConnectFour(), ConnectFour().parse(case["moves"])
        column = connect_four_move(game, state, case["playouts"], Random(seed))
        choices.append([column, seed, game.moves_made, len(game.scored)])
        if [choice[0] for choice in choices].count(column) == 2:
            break
    return choices[-1]
