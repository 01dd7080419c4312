"""`fix` accepts a digit that has been struck

Check the digit against the remaining values before you change anything.
"""

# kind: corner

from sudoku import SudokuEntry as Correct


class SudokuEntry(Correct):
    def fix(self, digit):
        self._values, self._fixed = {digit}, True
