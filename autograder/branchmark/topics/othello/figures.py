"""Othello boards in a handout."""

from __future__ import annotations

from branchmark.worksheets import BoardDrawing, Figure, FigureKind, clauses
from searchlab.games.othello import SQUARES, Othello


def position(text: str) -> Figure:
    """`moves` puts a dot on each legal move, and `shade` takes squares."""
    written, more = clauses(text, "moves", "shade")
    game = Othello()
    state = game.parse("" if written == "start" else written)
    shaded = more.get("shade", "").lower().replace(",", " ").split()
    for name in shaded:
        if name not in SQUARES:
            raise ValueError(f"{name!r} is not a square, from a1 to h8")
    board = BoardDrawing(8, 8, 24, f"An Othello board: {written}", "abcdefgh", "12345678")
    for (x, y), name in zip(board.squares(), SQUARES):
        if name in shaded:
            board.fill(x, y)
        if state.cell(name) != ".":
            board.disc(x, y, state.cell(name) == "X")
        elif "moves" in more and name in game.actions(state):
            board.figure.circle(board.centre(x, y), 2.5, "solid")
    return board.figure


FIGURES = [FigureKind("othello", position, "f5d6; moves; shade d6")]
