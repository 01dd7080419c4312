"""Sudoku boards in a handout."""

from __future__ import annotations

import re

from branchmark.topics.sudoku.worksheet.grids import draw_grid
from branchmark.worksheets import Figure, FigureKind, clauses


def with_values(text: str) -> Figure:
    """Each open square shows the values that it may take. `shade` takes `row,column` pairs."""
    written, more = clauses(text, "shade")
    puzzle = re.sub(r"[\s/]", "", written).replace("0", ".")
    if not re.fullmatch(r"[1-9.]{81}", puzzle):
        raise ValueError("a puzzle is 81 digits, with . for a blank")
    pairs = re.sub(r",\s+", ",", more.get("shade", "")).split()
    if not all(re.fullmatch("[0-8],[0-8]", pair) for pair in pairs):
        raise ValueError("a square is its row and column, each from 0 to 8, as in 'shade 0,0 1,0'")
    shaded = [9 * int(pair[0]) + int(pair[2]) for pair in pairs]
    return draw_grid(puzzle, 42, rows="012345678", columns="012345678", shaded=shaded)


FIGURES = [FigureKind("sudoku", with_values, f"53..7{'.' * 76}; shade 0,2")]
