# kind: slip

from sudoku import SudokuEntry as Correct


class SudokuEntry(Correct):
    def is_fixed(self):
        return len(self.values()) == 1
