"""Positions of tic-tac-toe, Connect Four and chess in a handout."""

from __future__ import annotations

import re

from branchmark.worksheets import BoardDrawing, Figure, FigureKind, clauses
from searchlab.games import ConnectFour, TicTacToe
from searchlab.games.chess_game import read_fen
from searchlab.games.tic_tac_toe import LINES

_PIECES = dict(zip("KQRBNPkqrbnp", "♔♕♖♗♘♙♚♛♜♝♞♟"))
# Without it, some systems draw the black pawn as an emoji.
_AS_TEXT = "\ufe0e"


def tic_tac_toe(text: str) -> Figure:
    """`open X` draws the lines in which O has no mark. `numbers` numbers the empty cells."""
    written, more = clauses(text, "open", "numbers")
    state, player = TicTacToe().parse(written), more.get("open", "").upper()
    if "open" in more and player not in ("X", "O"):
        raise ValueError("lines are open for X or for O")
    board = BoardDrawing(3, 3, 42, f"The tic-tac-toe board {written}")
    centres = {number: board.centre(*at) for number, at in enumerate(board.squares(), 1)}
    for line in LINES if player else ():
        if all(state.cell(number) in (player, ".") for number in line):
            board.figure.line(centres[line[0]], centres[line[-1]], "heavy")
    for number, centre in centres.items():
        if state.cell(number) != ".":
            board.figure.circle(centre, 14, "bare")
            board.figure.text(centre, state.cell(number), "huge")
        elif "numbers" in more:
            board.figure.text(centre, str(number), "grey")
    return board.figure


def connect_four(text: str) -> Figure:
    """X is dark. `shade` takes `column,row` pairs."""
    written, more = clauses(text, "shade")
    state, shaded = (
        ConnectFour().parse(written),
        re.sub(r",\s+", ",", more.get("shade", "")).split(),
    )
    if not all(re.fullmatch("[1-7],[1-6]", pair) for pair in shaded):
        raise ValueError("a cell is its column and row, as in 'shade 4,1 5,2'")
    board = BoardDrawing(7, 6, 28, f"A Connect Four board: {written}", "1234567", "654321")
    for x, y in board.squares():
        if f"{x + 1},{6 - y}" in shaded:
            board.fill(x, y)
        if (disc := state.cell(x + 1, 6 - y)) != ".":
            board.disc(x, y, disc == "X")
    return board.figure


def chess(text: str) -> Figure:
    pieces = read_fen(text).pieces()
    board = BoardDrawing(8, 8, 28, f"The chess position {text}", "abcdefgh", "87654321")
    for x, y in board.squares():
        if (x + y) % 2:
            board.fill(x, y)
        if piece := pieces.get(f"{'abcdefgh'[x]}{8 - y}"):
            board.write(x, y, _PIECES[piece] + _AS_TEXT, "huge")
    return board.figure


FIGURES = [
    FigureKind("tictactoe", tic_tac_toe, "X../.O./...; open X"),
    FigureKind("connectfour", connect_four, "4453; shade 4,1 5,1 6,1 7,1"),
    FigureKind("chess", chess, "4k3/8/4p3/3p4/8/8/8/3QK3 w - -"),
]
