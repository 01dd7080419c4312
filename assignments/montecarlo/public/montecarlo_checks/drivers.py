"""Runs beside the student's code, and reports each move that it makes and each result it reads."""

from __future__ import annotations

import itertools
from collections import Counter, defaultdict
from random import Random
from typing import Any

from letter_game import LetterGame, Place

from montecarlo_checks.cases import LetterCase, PlayerCase, PlayoutCase, SearchCase
from searchlab import Action
from searchlab.games.connect_four import ConnectFour, ConnectFourBoard
from searchlab.harness.drivers import Ask

MOVE, RESULT, CALL = "move", "result", "call"

# Fewer playouts for a column than this cannot show whether they were shared evenly.
_TELLING_SHARE = 50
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
    def __init__(self, root: ConnectFourBoard) -> None:
        super().__init__()
        self.moves_made = 0
        self.scored: set[ConnectFourBoard] = set()
        # For each column, how often each reply to it was made.
        self.replies: defaultdict[int, Counter[int]] = defaultdict(Counter)
        # The root's children by id, since hashing every state would slow the playouts down.
        self._root, self._children = root, dict[int, tuple[int, ConnectFourBoard]]()

    def succ(self, state: ConnectFourBoard, action: int) -> ConnectFourBoard:
        self.moves_made += 1
        after = ConnectFour.succ(self, state, action)
        if state is self._root:
            self._children[id(after)] = action, after
        elif id(state) in self._children:
            self.replies[self._children[id(state)][0]][action] += 1
        return after

    def was_flat(self) -> bool:
        """Whether every column got as many playouts, and no reply to one was favoured."""
        shares = [replies.total() for replies in self.replies.values()]
        if len(shares) < 2 or min(shares) < _TELLING_SHARE or max(shares) > min(shares) + 1:
            return False
        return all(max(own.values()) < 2 * own.total() / len(own) for own in self.replies.values())

    def utility(self, state: ConnectFourBoard) -> float:
        self.scored.add(state)
        return super().utility(state)


def choose_column(connect_four_move: Any, case: PlayerCase, ask: Ask) -> list[Any]:
    """The column that two of three calls agree on, so that one unlucky search decides nothing.

    The rest of the list tells of that call, in the order of a `Choice`.
    """
    choices: list[list[Any]] = []
    for seed in range(case["rng"], case["rng"] + 3):
        game = _CountedConnectFour(state := ConnectFour().parse(case["moves"]))
        column = connect_four_move(game, state, case["playouts"], Random(seed))
        choices.append([column, seed, game.moves_made, len(game.scored), game.was_flat()])
        if [choice[0] for choice in choices].count(column) == 2:
            break
    return choices[-1]
