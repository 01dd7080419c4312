"""`eliminate` strikes the digit of a fixed entry

A fixed entry keeps its digit, whatever is eliminated.
"""

# kind: corner

from sudoku import SudokuEntry as Correct


class SudokuEntry(Correct):
    def eliminate(self, digit):
        self._values.discard(digit)
