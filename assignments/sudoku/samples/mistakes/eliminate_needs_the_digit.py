# kind: corner

from sudoku import SudokuEntry as Correct


class SudokuEntry(Correct):
    def eliminate(self, digit):
        if not self._fixed:
            self._values.remove(digit)
