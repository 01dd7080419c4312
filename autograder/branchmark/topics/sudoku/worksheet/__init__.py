"""An exercise on Sudoku as search."""

from branchmark.topics.sudoku.worksheet.backtracking import Sudoku

KINDS = [Sudoku()]
