"""`eliminate` fails on a digit that is already gone

A row and a box overlap, so a digit is often struck twice. That must do nothing.
"""

# kind: corner

from sudoku import SudokuEntry as Correct


class SudokuEntry(Correct):
    def eliminate(self, digit):
        if not self._fixed:
            self._values.remove(digit)
