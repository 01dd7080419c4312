"""Checks of heuristics and of Sudoku."""
