# kind: slip

from sudoku import SudokuEntry as Correct


class SudokuEntry(Correct):
    def copy(self):
        return SudokuEntry(self.values())
