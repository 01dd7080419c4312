# kind: corner

from sudoku import SudokuEntry as Correct


class SudokuEntry(Correct):
    def fix(self, digit):
        self._values, self._fixed = {digit}, True
