"""The parts of a Sudoku solver."""
