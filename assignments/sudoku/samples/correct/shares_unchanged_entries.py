"""Builds new entries for the squares that change, and shares the rest."""

from sudoku import SudokuEntry


def place(board, row, column, digit):
    def after(r, c):
        entry = board[r][c]
        sees = r == row or c == column or (r // 3, c // 3) == (row // 3, column // 3)
        if (r, c) == (row, column):
            entry = entry.copy()
            entry.fix(digit)
        elif sees and not entry.is_fixed():
            entry = SudokuEntry([value for value in entry.values() if value != digit])
        return entry

    return tuple(tuple(after(r, c) for c in range(9)) for r in range(9))
