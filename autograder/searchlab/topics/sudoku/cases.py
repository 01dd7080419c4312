"""What a case of Sudoku holds."""

from __future__ import annotations

from typing import Any, TypedDict


class PuzzleCase(TypedDict, total=False):
    # 81 digits and dots.
    puzzle: str
    # For `place`: the row, the column and the digit.
    move: list[int]
    # For a puzzle with many solutions: one like it, with a single solution.
    twin: str
    # For the staff's search: the most states that it expands.
    limit: int
    # Whether that search passes over dead ends itself, since they have a test of their own.
    skips_dead_ends: bool
    # For next states: whether the board that is passed must also stay as it was.
    spares_board: bool


class EntryCase(TypedDict):
    # Such as [["a", "new", [1, 2]], ["b", "copy", "a"], ["b", "fix", 1]].
    statements: list[list[Any]]
