"""The later questions reach into the student's own entries."""

from sudoku import SudokuEntry as Base


class SudokuEntry(Base):
    def __len__(self):
        return len(self._values)


def most_constrained_states(board, place):
    squares = [
        (len(e), r, c) for r, row in enumerate(board) for c, e in enumerate(row) if not e._fixed
    ]
    if not squares:
        return []
    _, row, column = min(squares)
    return [place(board, row, column, digit) for digit in board[row][column]._values]
