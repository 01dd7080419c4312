"""An entry with one value counts as fixed

Its digit has not been struck from its row, column and box yet. Let only `fix` make it fixed.
"""

# kind: slip

from sudoku import SudokuEntry as Correct


class SudokuEntry(Correct):
    def is_fixed(self):
        return len(self.values()) == 1
