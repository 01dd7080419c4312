"""Names the mistakes in each part of a Sudoku solver. It is loaded only once a test fails."""
