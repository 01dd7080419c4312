# kind: slip

from sudoku import SudokuEntry as Correct


class SudokuEntry(Correct):
    def copy(self):
        twin = SudokuEntry()
        twin._values, twin._fixed = self._values, self._fixed
        return twin
