"""Judges of heuristics and of Sudoku."""
