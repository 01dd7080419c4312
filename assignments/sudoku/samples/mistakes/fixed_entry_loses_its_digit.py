# kind: corner

from sudoku import SudokuEntry as Correct


class SudokuEntry(Correct):
    def eliminate(self, digit):
        self._values.discard(digit)
