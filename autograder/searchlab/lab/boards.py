"""How a game's states are laid out for the mouse. These run beside the student's code."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple

from searchlab.protocols import MAX, MIN, Action, State


class Square(NamedTuple):
    name: str
    piece: str = ""


class Board:
    """With no rows, the game's own text is shown, and each move is a button."""

    # The class that the page gives it, for the style sheets in `files`.
    style: ClassVar[str] = "plain"
    files: ClassVar[tuple[str, ...]] = ()
    column_names: ClassVar[Sequence[str]] = ()
    row_names: ClassVar[Sequence[str]] = ()
    # Whether a click anywhere in a column counts for that column's move.
    drops: ClassVar[bool] = False

    def rows(self, state: State) -> list[list[Square]]:
        return []

    def clicks(self, state: State, action: Action) -> list[str]:
        """The squares that are clicked, in turn, to make this move. With none, it is a button."""
        return []

    def caption(self, state: State) -> str:
        return ""


def _piece(cell: str) -> str:
    return cell.strip(".")


class _TicTacToe(Board):
    style = "marks"

    def rows(self, state: State) -> list[list[Square]]:
        rows = (range(first, first + 3) for first in (1, 4, 7))
        return [[Square(str(cell), _piece(state.cell(cell))) for cell in row] for row in rows]

    def clicks(self, state: State, action: Action) -> list[str]:
        return [str(action)]


class _ConnectFour(Board):
    style, column_names, drops = "drops", "1234567", True

    def rows(self, state: State) -> list[list[Square]]:
        return [
            [Square(f"column {x}, row {y}", _piece(state.cell(x, y))) for x in range(1, 8)]
            for y in range(6, 0, -1)
        ]

    def clicks(self, state: State, action: Action) -> list[str]:
        row = next(row for row in range(1, 7) if state.cell(action, row) == ".")
        return [f"column {action}, row {row}"]


class _Othello(Board):
    style, column_names, row_names = "felt", "abcdefgh", "12345678"

    def rows(self, state: State) -> list[list[Square]]:
        names = ([x + y for x in self.column_names] for y in self.row_names)
        return [[Square(name, _piece(state.cell(name))) for name in row] for row in names]

    def clicks(self, state: State, action: Action) -> list[str]:
        return [] if action == "pass" else [action]

    def caption(self, state: State) -> str:
        return f"X (black) has {state.discs(MAX)} discs, and O (white) has {state.discs(MIN)}."


class _Chess(Board):
    style, column_names, row_names = "chequered", "abcdefgh", "87654321"

    def rows(self, state: State) -> list[list[Square]]:
        # The selector keeps a pawn from being drawn as an emoji.
        signs = {letter: f"{chr(0x2654 + at)}\ufe0e" for at, letter in enumerate("KQRBNPkqrbnp")}
        pieces = {square: signs[letter] for square, letter in state.pieces().items()}
        names = ([x + y for x in self.column_names] for y in self.row_names)
        return [[Square(name, pieces.get(name, "")) for name in row] for row in names]

    def clicks(self, state: State, action: Action) -> list[str]:
        return [action[:2], action[2:4]]


_OF_THE_LIBRARY = {
    "searchlab.games.tic_tac_toe": _TicTacToe,
    "searchlab.games.connect_four": _ConnectFour,
    "searchlab.games.othello": _Othello,
    "searchlab.games.chess_game": _Chess,
}


def board_for(game: Any) -> Board:
    """The board of one of `searchlab.games` that several topics play, or else a plain one."""
    return _OF_THE_LIBRARY.get(type(game).__module__, Board)()
