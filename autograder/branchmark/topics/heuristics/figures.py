"""Sliding puzzles in a handout."""

from __future__ import annotations

from branchmark.worksheets import BoardDrawing, Figure, FigureKind, clauses
from searchlab.problems.sliding_puzzle import BLANK, SlidingPuzzle


def tiles(text: str) -> Figure:
    """Tiles that are away from their place in `goal` are shaded. `only` rubs out the others."""
    written, more = clauses(text, "goal", "only")
    puzzle = SlidingPuzzle(written, more.get("goal", written))
    numbered = more.get("only", "").replace(",", " ").split()
    if not set(numbered) <= set(map(str, puzzle.start())):
        raise ValueError(f"{more['only']!r} is not a list of this board's tiles")
    board = BoardDrawing(puzzle.width, puzzle.width, 40, f"The sliding puzzle {written}")
    for (x, y), tile, wanted in zip(board.squares(), puzzle.start(), puzzle.goal):
        if tile != BLANK:
            is_numbered = not numbered or str(tile) in numbered
            board.figure.box(
                board.centre(x, y), 34, 34, "shaded" * (is_numbered and tile != wanted)
            )
            board.write(x, y, str(tile) * is_numbered)
    return board.figure


FIGURES = [FigureKind("tiles", tiles, "283/164/_75; goal 123/8_4/765")]
