"""The copy of a fixed entry is open

An entry knows two things. Does `copy` pass on both?
"""

# kind: slip

from sudoku import SudokuEntry as Correct


class SudokuEntry(Correct):
    def copy(self):
        return SudokuEntry(self.values())
