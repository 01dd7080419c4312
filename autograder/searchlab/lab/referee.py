"""Replays a duel from its moves, and describes it for the page. It keeps nothing in between."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from searchlab.checking.base import is_number
from searchlab.harness.drivers import Ask, find
from searchlab.kit.duel import Duel
from searchlab.kit.own_code import CodeFailed, OwnCode
from searchlab.lab.boards import Board, board_for
from searchlab.lab.minds import Mind, Thought
from searchlab.match import Clock
from searchlab.protocols import CHANCE, MAX, MIN, Action, State
from searchlab.text import show
from searchlab.viewer.scene import short


class LoadedCode(OwnCode):
    """The student's file, as the worker has already loaded it."""

    def __init__(self, module: str, renamed: Mapping[str, str] | None = None) -> None:
        self.renamed = renamed or {}
        self._names = vars(sys.modules[module])
        self.path = Path(self._names["__file__"])


class Referee:
    def __init__(self, duel: Duel, board: Board, start: State, played: Sequence[str]) -> None:
        self.duel, self.game, self.board, self.state = duel, duel.game, board, start
        self.plies, self.last_clicks = len(played), []
        for name in played:
            moves = self.moves()
            if name not in moves:
                raise CodeFailed(f"The move {name} is no longer legal. Start a new game.")
            if self.game.player(self.state) != CHANCE:
                self.last_clicks = board.clicks(self.state, moves[name])
            self.state = self.game.succ(self.state, moves[name])

    def moves(self) -> dict[str, Action]:
        if self.game.is_end(self.state):
            return {}
        spell = str if self.game.player(self.state) == CHANCE else self.duel.spell
        return {spell(action): action for action in self.game.actions(self.state)}

    def look(self) -> dict[str, Any]:
        game, state, board = self.game, self.state, self.board
        rows = board.rows(state)
        picture = {
            "style": board.style,
            "rows": rows,
            "text": "" if rows else self.duel.draw(state),
            "column_names": list(board.column_names),
            "row_names": list(board.row_names),
            "drops": board.drops,
            "caption": board.caption(state),
            "last": self.last_clicks[-1:],
            "rules": self.duel.rules,
            "sides": dict(zip((MAX, MIN), self.duel.sides)),
        }
        if game.is_end(state) or self.plies == self.duel.most_plies:
            utility = game.utility(state) if game.is_end(state) else -1
            winner = None if utility == 0 else MAX if utility > 0 else MIN
            return picture | {"turn": None, "moves": [], "winner": winner}
        turn = game.player(state)
        if turn not in (MAX, MIN, CHANCE):
            raise CodeFailed(f"`player` returned {show(turn)}, which is neither MAX nor MIN.")
        moves = [
            (
                {"name": name, "clicks": [], "odds": game.probability(state, action)}
                if turn == CHANCE
                else {"name": name, "clicks": board.clicks(state, action)}
            )
            for name, action in self.moves().items()
        ]
        if not moves:
            raise CodeFailed("The game is not over, but `actions` offers no move.")
        return picture | {"turn": turn, "moves": moves}

    def choose(self, may_stop: bool = False) -> dict[str, Any]:
        mind, clock = self.duel.choose, Clock(0)
        thought = mind.decide(self.state) if isinstance(mind, Mind) else Thought(mind(self.state))
        spent = duration(-clock.remaining())
        name = next((name for name, move in self.moves().items() if move == thought.move), None)
        if name is None and not (may_stop and thought.move is None):
            raise CodeFailed(f"Your code chose {show(thought.move)}, which is not a legal move.")
        value = None if thought.value is None else label(thought.value)
        return {"move": name, "value": value, "positions": thought.positions, "time": spent}

    def rate(self) -> dict[str, Any]:
        """What the student's code makes of each move, the mover's best first."""
        mind = self.duel.choose
        if not isinstance(mind, Mind):
            return {"ratings": [], "source": ""}
        sign = -1 if self.game.player(self.state) == MAX else 1
        try:
            worths = {
                name: mind.worth(self.game.succ(self.state, action))
                for name, action in self.moves().items()
            }
        except CodeFailed as error:
            return {"ratings": [], "source": "", "lacking": f"The moves cannot be rated. {error}"}
        order = sorted(worths, key=lambda n: sign * worths[n] if is_number(worths[n]) else 0)
        return {"ratings": [[name, label(worths[name])] for name in order], "source": mind.source}


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 0.1 else f"{seconds * 1000:.1f} ms"


def label(value: Any) -> str:
    return short(value) if is_number(value) else show(value)


def drive(function: Any, payload: dict[str, Any], ask: Ask) -> dict[str, Any]:
    """Sets up the duel that `payload` names, and does its `task` after its `moves`."""
    try:
        duel = find(payload["offers"])[payload["index"]].sitting.set_up(
            LoadedCode(payload["module"], payload.get("renamed"))
        )
        own_board = payload["boards"] and find(payload["boards"])[payload["name"]]
        board = own_board or board_for(duel.game)
        referee = Referee(duel, board, duel.game.start(), payload["moves"])
        tasks = {"look": referee.look, "choose": referee.choose, "rate": referee.rate}
        return tasks[payload["task"]]()
    except CodeFailed as error:
        return {"fault": str(error)}
