"""A copy shares its values with the original

Assigning a list or a set does not copy it. Give the new entry a collection of its own.
"""

# kind: slip

from sudoku import SudokuEntry as Correct


class SudokuEntry(Correct):
    def copy(self):
        twin = SudokuEntry()
        twin._values, twin._fixed = self._values, self._fixed
        return twin
